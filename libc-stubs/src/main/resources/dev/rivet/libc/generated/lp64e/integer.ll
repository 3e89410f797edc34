; Generated from integer.c by libc-stubs/generate. Do not edit.
source_filename = "integer.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

define weak dso_local signext i32 @__mulsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %15, label %4

4:
  %5 = phi i32 [ %11, %4 ], [ 0, %2 ]
  %6 = phi i32 [ %12, %4 ], [ %1, %2 ]
  %7 = phi i32 [ %13, %4 ], [ %0, %2 ]
  %8 = and i32 %6, 1
  %9 = icmp eq i32 %8, 0
  %10 = select i1 %9, i32 0, i32 %7
  %11 = add i32 %10, %5
  %12 = lshr i32 %6, 1
  %13 = shl i32 %7, 1
  %14 = icmp eq i32 %12, 0
  br i1 %14, label %15, label %4

15:
  %16 = phi i32 [ 0, %2 ], [ %11, %4 ]
  ret i32 %16
}

define weak dso_local signext i32 @__udivmodsi4(i32 noundef signext %0, i32 noundef signext %1, ptr noundef writeonly captures(address_is_null) %2) local_unnamed_addr #1 {
  %4 = icmp eq i32 %1, 0
  br i1 %4, label %28, label %5

5:
  %6 = icmp ult i32 %0, %1
  br i1 %6, label %28, label %7

7:
  %8 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %9 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %10 = sub nsw i32 %8, %9
  %11 = icmp sgt i32 %10, -1
  br i1 %11, label %12, label %28

12:
  %13 = shl i32 %1, %10
  br label %14

14:
  %15 = phi i32 [ %25, %14 ], [ %10, %12 ]
  %16 = phi i32 [ %24, %14 ], [ 0, %12 ]
  %17 = phi i32 [ %22, %14 ], [ %0, %12 ]
  %18 = phi i32 [ %26, %14 ], [ %13, %12 ]
  %19 = shl i32 %16, 1
  %20 = icmp uge i32 %17, %18
  %21 = select i1 %20, i32 %18, i32 0
  %22 = sub nuw i32 %17, %21
  %23 = zext i1 %20 to i32
  %24 = or disjoint i32 %19, %23
  %25 = add nsw i32 %15, -1
  %26 = lshr i32 %18, 1
  %27 = icmp eq i32 %15, 0
  br i1 %27, label %28, label %14

28:
  %29 = phi i32 [ %0, %3 ], [ %0, %5 ], [ %0, %7 ], [ %22, %14 ]
  %30 = phi i32 [ -1, %3 ], [ 0, %5 ], [ 0, %7 ], [ %24, %14 ]
  %31 = icmp eq ptr %2, null
  br i1 %31, label %33, label %32

32:
  store i32 %29, ptr %2, align 4
  br label %33

33:
  ret i32 %30
}

declare i32 @llvm.ctlz.i32(i32, i1 immarg) #2

define weak dso_local signext i32 @__udivsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = icmp eq i32 %1, 0
  br i1 %3, label %27, label %4

4:
  %5 = icmp ult i32 %0, %1
  br i1 %5, label %27, label %6

6:
  %7 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %8 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %9 = sub nsw i32 %7, %8
  %10 = icmp sgt i32 %9, -1
  br i1 %10, label %11, label %27

11:
  %12 = shl i32 %1, %9
  br label %13

13:
  %14 = phi i32 [ %24, %13 ], [ %9, %11 ]
  %15 = phi i32 [ %23, %13 ], [ 0, %11 ]
  %16 = phi i32 [ %21, %13 ], [ %0, %11 ]
  %17 = phi i32 [ %25, %13 ], [ %12, %11 ]
  %18 = shl i32 %15, 1
  %19 = icmp uge i32 %16, %17
  %20 = select i1 %19, i32 %17, i32 0
  %21 = sub nuw i32 %16, %20
  %22 = zext i1 %19 to i32
  %23 = or disjoint i32 %18, %22
  %24 = add nsw i32 %14, -1
  %25 = lshr i32 %17, 1
  %26 = icmp eq i32 %14, 0
  br i1 %26, label %27, label %13

27:
  %28 = phi i32 [ -1, %2 ], [ 0, %4 ], [ 0, %6 ], [ %23, %13 ]
  ret i32 %28
}

define weak dso_local signext i32 @__umodsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = add i32 %1, -1
  %4 = icmp ult i32 %3, %0
  br i1 %4, label %5, label %22

5:
  %6 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %1, i1 true)
  %7 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  %8 = sub nsw i32 %6, %7
  %9 = icmp sgt i32 %8, -1
  br i1 %9, label %10, label %22

10:
  %11 = shl i32 %1, %8
  br label %12

12:
  %13 = phi i32 [ %19, %12 ], [ %8, %10 ]
  %14 = phi i32 [ %18, %12 ], [ %0, %10 ]
  %15 = phi i32 [ %20, %12 ], [ %11, %10 ]
  %16 = icmp ult i32 %14, %15
  %17 = select i1 %16, i32 0, i32 %15
  %18 = sub nuw i32 %14, %17
  %19 = add nsw i32 %13, -1
  %20 = lshr i32 %15, 1
  %21 = icmp eq i32 %13, 0
  br i1 %21, label %22, label %12

22:
  %23 = phi i32 [ %0, %2 ], [ %0, %5 ], [ %18, %12 ]
  ret i32 %23
}

define weak dso_local signext i32 @__divsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %5 = icmp eq i32 %1, 0
  br i1 %5, label %29, label %6

6:
  %7 = icmp ult i32 %3, %4
  br i1 %7, label %29, label %8

8:
  %9 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %10 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %3, i1 true)
  %11 = sub nsw i32 %9, %10
  %12 = icmp sgt i32 %11, -1
  br i1 %12, label %13, label %29

13:
  %14 = shl i32 %4, %11
  br label %15

15:
  %16 = phi i32 [ %26, %15 ], [ %11, %13 ]
  %17 = phi i32 [ %25, %15 ], [ 0, %13 ]
  %18 = phi i32 [ %23, %15 ], [ %3, %13 ]
  %19 = phi i32 [ %27, %15 ], [ %14, %13 ]
  %20 = shl i32 %17, 1
  %21 = icmp uge i32 %18, %19
  %22 = select i1 %21, i32 %19, i32 0
  %23 = sub nuw i32 %18, %22
  %24 = zext i1 %21 to i32
  %25 = or disjoint i32 %20, %24
  %26 = add nsw i32 %16, -1
  %27 = lshr i32 %19, 1
  %28 = icmp eq i32 %16, 0
  br i1 %28, label %29, label %15

29:
  %30 = phi i32 [ -1, %2 ], [ 0, %6 ], [ 0, %8 ], [ %25, %15 ]
  %31 = icmp ne i32 %1, 0
  %32 = xor i32 %1, %0
  %33 = icmp slt i32 %32, 0
  %34 = and i1 %31, %33
  %35 = sub i32 0, %30
  %36 = select i1 %34, i32 %35, i32 %30
  ret i32 %36
}

define weak dso_local signext i32 @__modsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #0 {
  %3 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  %4 = tail call i32 @llvm.abs.i32(i32 %1, i1 false)
  %5 = add i32 %4, -1
  %6 = icmp ult i32 %5, %3
  br i1 %6, label %7, label %24

7:
  %8 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %4, i1 true)
  %9 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %3, i1 true)
  %10 = sub nsw i32 %8, %9
  %11 = icmp sgt i32 %10, -1
  br i1 %11, label %12, label %24

12:
  %13 = shl i32 %4, %10
  br label %14

14:
  %15 = phi i32 [ %21, %14 ], [ %10, %12 ]
  %16 = phi i32 [ %20, %14 ], [ %3, %12 ]
  %17 = phi i32 [ %22, %14 ], [ %13, %12 ]
  %18 = icmp ult i32 %16, %17
  %19 = select i1 %18, i32 0, i32 %17
  %20 = sub nuw i32 %16, %19
  %21 = add nsw i32 %15, -1
  %22 = lshr i32 %17, 1
  %23 = icmp eq i32 %15, 0
  br i1 %23, label %24, label %14

24:
  %25 = phi i32 [ %3, %2 ], [ %3, %7 ], [ %20, %14 ]
  %26 = icmp slt i32 %0, 0
  %27 = sub i32 0, %25
  %28 = select i1 %26, i32 %27, i32 %25
  ret i32 %28
}

define weak dso_local signext i32 @__ashlsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = shl i32 %0, %1
  ret i32 %3
}

define weak dso_local signext i32 @__lshrsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = lshr i32 %0, %1
  ret i32 %3
}

define weak dso_local signext i32 @__ashrsi3(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = ashr i32 %0, %1
  ret i32 %3
}

define weak dso_local signext range(i32 0, 32) i32 @__clzsi2(i32 noundef signext %0) local_unnamed_addr #3 {
  %2 = tail call range(i32 0, 33) i32 @llvm.ctlz.i32(i32 %0, i1 true)
  ret i32 %2
}

define weak dso_local signext range(i32 0, 32) i32 @__ctzsi2(i32 noundef signext %0) local_unnamed_addr #3 {
  %2 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %0, i1 true)
  ret i32 %2
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #2

define weak dso_local signext range(i32 0, 33) i32 @__ffssi2(i32 noundef signext %0) local_unnamed_addr #3 {
  %2 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %0, i1 true)
  %3 = icmp eq i32 %0, 0
  %4 = add nuw nsw i32 %2, 1
  %5 = select i1 %3, i32 0, i32 %4
  ret i32 %5
}

define weak dso_local signext range(i32 0, 33) i32 @__popcountsi2(i32 noundef signext %0) local_unnamed_addr #3 {
  %2 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %0)
  ret i32 %2
}

declare i32 @llvm.ctpop.i32(i32) #4

define weak dso_local signext range(i32 0, 2) i32 @__paritysi2(i32 noundef signext %0) local_unnamed_addr #3 {
  %2 = tail call range(i32 0, 33) i32 @llvm.ctpop.i32(i32 %0)
  %3 = and i32 %2, 1
  ret i32 %3
}

define weak dso_local i64 @__muldi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %15, label %4

4:
  %5 = phi i64 [ %11, %4 ], [ 0, %2 ]
  %6 = phi i64 [ %12, %4 ], [ %1, %2 ]
  %7 = phi i64 [ %13, %4 ], [ %0, %2 ]
  %8 = and i64 %6, 1
  %9 = icmp eq i64 %8, 0
  %10 = select i1 %9, i64 0, i64 %7
  %11 = add i64 %10, %5
  %12 = lshr i64 %6, 1
  %13 = shl i64 %7, 1
  %14 = icmp eq i64 %12, 0
  br i1 %14, label %15, label %4

15:
  %16 = phi i64 [ 0, %2 ], [ %11, %4 ]
  ret i64 %16
}

define weak dso_local i64 @__udivmoddi4(i64 noundef %0, i64 noundef %1, ptr noundef writeonly captures(address_is_null) %2) local_unnamed_addr #1 {
  %4 = icmp eq i64 %1, 0
  br i1 %4, label %31, label %5

5:
  %6 = icmp ult i64 %0, %1
  br i1 %6, label %31, label %7

7:
  %8 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = sub nsw i32 %9, %11
  %13 = icmp sgt i32 %12, -1
  br i1 %13, label %14, label %31

14:
  %15 = zext nneg i32 %12 to i64
  %16 = shl i64 %1, %15
  br label %17

17:
  %18 = phi i32 [ %28, %17 ], [ %12, %14 ]
  %19 = phi i64 [ %27, %17 ], [ 0, %14 ]
  %20 = phi i64 [ %25, %17 ], [ %0, %14 ]
  %21 = phi i64 [ %29, %17 ], [ %16, %14 ]
  %22 = shl i64 %19, 1
  %23 = icmp uge i64 %20, %21
  %24 = select i1 %23, i64 %21, i64 0
  %25 = sub nuw i64 %20, %24
  %26 = zext i1 %23 to i64
  %27 = or disjoint i64 %22, %26
  %28 = add nsw i32 %18, -1
  %29 = lshr i64 %21, 1
  %30 = icmp eq i32 %18, 0
  br i1 %30, label %31, label %17

31:
  %32 = phi i64 [ %0, %3 ], [ %0, %5 ], [ %0, %7 ], [ %25, %17 ]
  %33 = phi i64 [ -1, %3 ], [ 0, %5 ], [ 0, %7 ], [ %27, %17 ]
  %34 = icmp eq ptr %2, null
  br i1 %34, label %36, label %35

35:
  store i64 %32, ptr %2, align 8
  br label %36

36:
  ret i64 %33
}

declare i64 @llvm.ctlz.i64(i64, i1 immarg) #2

define weak dso_local i64 @__udivdi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq i64 %1, 0
  br i1 %3, label %30, label %4

4:
  %5 = icmp ult i64 %0, %1
  br i1 %5, label %30, label %6

6:
  %7 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %8 = trunc nuw nsw i64 %7 to i32
  %9 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = sub nsw i32 %8, %10
  %12 = icmp sgt i32 %11, -1
  br i1 %12, label %13, label %30

13:
  %14 = zext nneg i32 %11 to i64
  %15 = shl i64 %1, %14
  br label %16

16:
  %17 = phi i32 [ %27, %16 ], [ %11, %13 ]
  %18 = phi i64 [ %26, %16 ], [ 0, %13 ]
  %19 = phi i64 [ %24, %16 ], [ %0, %13 ]
  %20 = phi i64 [ %28, %16 ], [ %15, %13 ]
  %21 = shl i64 %18, 1
  %22 = icmp uge i64 %19, %20
  %23 = select i1 %22, i64 %20, i64 0
  %24 = sub nuw i64 %19, %23
  %25 = zext i1 %22 to i64
  %26 = or disjoint i64 %21, %25
  %27 = add nsw i32 %17, -1
  %28 = lshr i64 %20, 1
  %29 = icmp eq i32 %17, 0
  br i1 %29, label %30, label %16

30:
  %31 = phi i64 [ -1, %2 ], [ 0, %4 ], [ 0, %6 ], [ %26, %16 ]
  ret i64 %31
}

define weak dso_local i64 @__umoddi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = add i64 %1, -1
  %4 = icmp ult i64 %3, %0
  br i1 %4, label %5, label %25

5:
  %6 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %1, i1 true)
  %7 = trunc nuw nsw i64 %6 to i32
  %8 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = sub nsw i32 %7, %9
  %11 = icmp sgt i32 %10, -1
  br i1 %11, label %12, label %25

12:
  %13 = zext nneg i32 %10 to i64
  %14 = shl i64 %1, %13
  br label %15

15:
  %16 = phi i32 [ %22, %15 ], [ %10, %12 ]
  %17 = phi i64 [ %21, %15 ], [ %0, %12 ]
  %18 = phi i64 [ %23, %15 ], [ %14, %12 ]
  %19 = icmp ult i64 %17, %18
  %20 = select i1 %19, i64 0, i64 %18
  %21 = sub nuw i64 %17, %20
  %22 = add nsw i32 %16, -1
  %23 = lshr i64 %18, 1
  %24 = icmp eq i32 %16, 0
  br i1 %24, label %25, label %15

25:
  %26 = phi i64 [ %0, %2 ], [ %0, %5 ], [ %21, %15 ]
  ret i64 %26
}

define weak dso_local i64 @__divdi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = icmp eq i64 %1, 0
  br i1 %5, label %32, label %6

6:
  %7 = icmp ult i64 %3, %4
  br i1 %7, label %32, label %8

8:
  %9 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %10 = trunc nuw nsw i64 %9 to i32
  %11 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %12 = trunc nuw nsw i64 %11 to i32
  %13 = sub nsw i32 %10, %12
  %14 = icmp sgt i32 %13, -1
  br i1 %14, label %15, label %32

15:
  %16 = zext nneg i32 %13 to i64
  %17 = shl i64 %4, %16
  br label %18

18:
  %19 = phi i32 [ %29, %18 ], [ %13, %15 ]
  %20 = phi i64 [ %28, %18 ], [ 0, %15 ]
  %21 = phi i64 [ %26, %18 ], [ %3, %15 ]
  %22 = phi i64 [ %30, %18 ], [ %17, %15 ]
  %23 = shl i64 %20, 1
  %24 = icmp uge i64 %21, %22
  %25 = select i1 %24, i64 %22, i64 0
  %26 = sub nuw i64 %21, %25
  %27 = zext i1 %24 to i64
  %28 = or disjoint i64 %23, %27
  %29 = add nsw i32 %19, -1
  %30 = lshr i64 %22, 1
  %31 = icmp eq i32 %19, 0
  br i1 %31, label %32, label %18

32:
  %33 = phi i64 [ -1, %2 ], [ 0, %6 ], [ 0, %8 ], [ %28, %18 ]
  %34 = icmp ne i64 %1, 0
  %35 = xor i64 %1, %0
  %36 = icmp slt i64 %35, 0
  %37 = and i1 %34, %36
  %38 = sub i64 0, %33
  %39 = select i1 %37, i64 %38, i64 %33
  ret i64 %39
}

define weak dso_local i64 @__moddi3(i64 noundef %0, i64 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  %4 = tail call i64 @llvm.abs.i64(i64 %1, i1 false)
  %5 = add i64 %4, -1
  %6 = icmp ult i64 %5, %3
  br i1 %6, label %7, label %27

7:
  %8 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %4, i1 true)
  %9 = trunc nuw nsw i64 %8 to i32
  %10 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %3, i1 true)
  %11 = trunc nuw nsw i64 %10 to i32
  %12 = sub nsw i32 %9, %11
  %13 = icmp sgt i32 %12, -1
  br i1 %13, label %14, label %27

14:
  %15 = zext nneg i32 %12 to i64
  %16 = shl i64 %4, %15
  br label %17

17:
  %18 = phi i32 [ %24, %17 ], [ %12, %14 ]
  %19 = phi i64 [ %23, %17 ], [ %3, %14 ]
  %20 = phi i64 [ %25, %17 ], [ %16, %14 ]
  %21 = icmp ult i64 %19, %20
  %22 = select i1 %21, i64 0, i64 %20
  %23 = sub nuw i64 %19, %22
  %24 = add nsw i32 %18, -1
  %25 = lshr i64 %20, 1
  %26 = icmp eq i32 %18, 0
  br i1 %26, label %27, label %17

27:
  %28 = phi i64 [ %3, %2 ], [ %3, %7 ], [ %23, %17 ]
  %29 = icmp slt i64 %0, 0
  %30 = sub i64 0, %28
  %31 = select i1 %29, i64 %30, i64 %28
  ret i64 %31
}

define weak dso_local i64 @__ashldi3(i64 noundef %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = zext nneg i32 %1 to i64
  %4 = shl i64 %0, %3
  ret i64 %4
}

define weak dso_local i64 @__lshrdi3(i64 noundef %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = zext nneg i32 %1 to i64
  %4 = lshr i64 %0, %3
  ret i64 %4
}

define weak dso_local i64 @__ashrdi3(i64 noundef %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = zext nneg i32 %1 to i64
  %4 = ashr i64 %0, %3
  ret i64 %4
}

define weak dso_local signext range(i32 0, 64) i32 @__clzdi2(i64 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i64 0, 65) i64 @llvm.ctlz.i64(i64 %0, i1 true)
  %3 = trunc nuw nsw i64 %2 to i32
  ret i32 %3
}

define weak dso_local signext range(i32 0, 64) i32 @__ctzdi2(i64 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %0, i1 true)
  %3 = trunc nuw nsw i64 %2 to i32
  ret i32 %3
}

declare i64 @llvm.cttz.i64(i64, i1 immarg) #2

define weak dso_local signext range(i32 0, 65) i32 @__ffsdi2(i64 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i64 0, 65) i64 @llvm.cttz.i64(i64 %0, i1 true)
  %3 = trunc nuw nsw i64 %2 to i32
  %4 = icmp eq i64 %0, 0
  %5 = add nuw nsw i32 %3, 1
  %6 = select i1 %4, i32 0, i32 %5
  ret i32 %6
}

define weak dso_local signext range(i32 0, 65) i32 @__popcountdi2(i64 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %0)
  %3 = trunc nuw nsw i64 %2 to i32
  ret i32 %3
}

declare i64 @llvm.ctpop.i64(i64) #4

define weak dso_local signext range(i32 0, 2) i32 @__paritydi2(i64 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i64 0, 65) i64 @llvm.ctpop.i64(i64 %0)
  %3 = trunc nuw nsw i64 %2 to i32
  %4 = and i32 %3, 1
  ret i32 %4
}

define weak dso_local i128 @__multi3(i128 noundef %0, i128 noundef %1) local_unnamed_addr #0 {
  %3 = icmp eq i128 %1, 0
  br i1 %3, label %15, label %4

4:
  %5 = phi i128 [ %11, %4 ], [ 0, %2 ]
  %6 = phi i128 [ %12, %4 ], [ %1, %2 ]
  %7 = phi i128 [ %13, %4 ], [ %0, %2 ]
  %8 = and i128 %6, 1
  %9 = icmp eq i128 %8, 0
  %10 = select i1 %9, i128 0, i128 %7
  %11 = add i128 %10, %5
  %12 = lshr i128 %6, 1
  %13 = shl i128 %7, 1
  %14 = icmp eq i128 %12, 0
  br i1 %14, label %15, label %4

15:
  %16 = phi i128 [ 0, %2 ], [ %11, %4 ]
  ret i128 %16
}

define weak dso_local i128 @__udivmodti4(i128 noundef %0, i128 noundef %1, ptr noundef writeonly captures(address_is_null) %2) local_unnamed_addr #1 {
  %4 = or i128 %1, %0
  %5 = icmp ult i128 %4, 18446744073709551616
  %6 = icmp ne i128 %1, 0
  %7 = and i1 %6, %5
  br i1 %7, label %8, label %16

8:
  %9 = trunc nuw i128 %0 to i64
  %10 = trunc nuw i128 %1 to i64
  %11 = udiv i64 %9, %10
  %12 = zext i64 %11 to i128
  %13 = mul i64 %11, %10
  %14 = sub i64 %9, %13
  %15 = zext i64 %14 to i128
  br label %43

16:
  br i1 %6, label %17, label %43

17:
  %18 = icmp ult i128 %0, %1
  br i1 %18, label %43, label %19

19:
  %20 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %1, i1 true)
  %21 = trunc nuw nsw i128 %20 to i32
  %22 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %23 = trunc nuw nsw i128 %22 to i32
  %24 = sub nsw i32 %21, %23
  %25 = icmp sgt i32 %24, -1
  br i1 %25, label %26, label %43

26:
  %27 = zext nneg i32 %24 to i128
  %28 = shl i128 %1, %27
  br label %29

29:
  %30 = phi i32 [ %40, %29 ], [ %24, %26 ]
  %31 = phi i128 [ %39, %29 ], [ 0, %26 ]
  %32 = phi i128 [ %37, %29 ], [ %0, %26 ]
  %33 = phi i128 [ %41, %29 ], [ %28, %26 ]
  %34 = shl i128 %31, 1
  %35 = icmp uge i128 %32, %33
  %36 = select i1 %35, i128 %33, i128 0
  %37 = sub nuw i128 %32, %36
  %38 = zext i1 %35 to i128
  %39 = or disjoint i128 %34, %38
  %40 = add nsw i32 %30, -1
  %41 = lshr i128 %33, 1
  %42 = icmp eq i32 %30, 0
  br i1 %42, label %43, label %29

43:
  %44 = phi i128 [ %15, %8 ], [ %0, %16 ], [ %0, %17 ], [ %0, %19 ], [ %37, %29 ]
  %45 = phi i128 [ %12, %8 ], [ -1, %16 ], [ 0, %17 ], [ 0, %19 ], [ %39, %29 ]
  %46 = icmp eq ptr %2, null
  br i1 %46, label %48, label %47

47:
  store i128 %44, ptr %2, align 16
  br label %48

48:
  ret i128 %45
}

declare i128 @llvm.ctlz.i128(i128, i1 immarg) #2

define weak dso_local i128 @__udivti3(i128 noundef %0, i128 noundef %1) local_unnamed_addr #0 {
  %3 = or i128 %1, %0
  %4 = icmp ult i128 %3, 18446744073709551616
  %5 = icmp ne i128 %1, 0
  %6 = and i1 %5, %4
  br i1 %6, label %7, label %12

7:
  %8 = trunc nuw i128 %0 to i64
  %9 = trunc nuw i128 %1 to i64
  %10 = udiv i64 %8, %9
  %11 = zext i64 %10 to i128
  br label %39

12:
  br i1 %5, label %13, label %39

13:
  %14 = icmp ult i128 %0, %1
  br i1 %14, label %39, label %15

15:
  %16 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %1, i1 true)
  %17 = trunc nuw nsw i128 %16 to i32
  %18 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %19 = trunc nuw nsw i128 %18 to i32
  %20 = sub nsw i32 %17, %19
  %21 = icmp sgt i32 %20, -1
  br i1 %21, label %22, label %39

22:
  %23 = zext nneg i32 %20 to i128
  %24 = shl i128 %1, %23
  br label %25

25:
  %26 = phi i32 [ %36, %25 ], [ %20, %22 ]
  %27 = phi i128 [ %35, %25 ], [ 0, %22 ]
  %28 = phi i128 [ %33, %25 ], [ %0, %22 ]
  %29 = phi i128 [ %37, %25 ], [ %24, %22 ]
  %30 = shl i128 %27, 1
  %31 = icmp uge i128 %28, %29
  %32 = select i1 %31, i128 %29, i128 0
  %33 = sub nuw i128 %28, %32
  %34 = zext i1 %31 to i128
  %35 = or disjoint i128 %30, %34
  %36 = add nsw i32 %26, -1
  %37 = lshr i128 %29, 1
  %38 = icmp eq i32 %26, 0
  br i1 %38, label %39, label %25

39:
  %40 = phi i128 [ %11, %7 ], [ -1, %12 ], [ 0, %13 ], [ 0, %15 ], [ %35, %25 ]
  ret i128 %40
}

define weak dso_local i128 @__umodti3(i128 noundef %0, i128 noundef %1) local_unnamed_addr #0 {
  %3 = or i128 %1, %0
  %4 = icmp ult i128 %3, 18446744073709551616
  %5 = icmp ne i128 %1, 0
  %6 = and i1 %5, %4
  br i1 %6, label %7, label %12

7:
  %8 = trunc nuw i128 %0 to i64
  %9 = trunc nuw i128 %1 to i64
  %10 = urem i64 %8, %9
  %11 = zext i64 %10 to i128
  br label %35

12:
  %13 = add i128 %1, -1
  %14 = icmp ult i128 %13, %0
  br i1 %14, label %15, label %35

15:
  %16 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %1, i1 true)
  %17 = trunc nuw nsw i128 %16 to i32
  %18 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %19 = trunc nuw nsw i128 %18 to i32
  %20 = sub nsw i32 %17, %19
  %21 = icmp sgt i32 %20, -1
  br i1 %21, label %22, label %35

22:
  %23 = zext nneg i32 %20 to i128
  %24 = shl i128 %1, %23
  br label %25

25:
  %26 = phi i32 [ %32, %25 ], [ %20, %22 ]
  %27 = phi i128 [ %31, %25 ], [ %0, %22 ]
  %28 = phi i128 [ %33, %25 ], [ %24, %22 ]
  %29 = icmp ult i128 %27, %28
  %30 = select i1 %29, i128 0, i128 %28
  %31 = sub nuw i128 %27, %30
  %32 = add nsw i32 %26, -1
  %33 = lshr i128 %28, 1
  %34 = icmp eq i32 %26, 0
  br i1 %34, label %35, label %25

35:
  %36 = phi i128 [ %11, %7 ], [ %0, %12 ], [ %0, %15 ], [ %31, %25 ]
  ret i128 %36
}

define weak dso_local i128 @__divti3(i128 noundef %0, i128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i128 @llvm.abs.i128(i128 %0, i1 false)
  %4 = tail call i128 @llvm.abs.i128(i128 %1, i1 false)
  %5 = or i128 %4, %3
  %6 = icmp ult i128 %5, 18446744073709551616
  %7 = icmp ne i128 %1, 0
  %8 = and i1 %7, %6
  br i1 %8, label %9, label %14

9:
  %10 = trunc nuw i128 %3 to i64
  %11 = trunc nuw i128 %4 to i64
  %12 = udiv i64 %10, %11
  %13 = zext i64 %12 to i128
  br label %41

14:
  br i1 %7, label %15, label %41

15:
  %16 = icmp ult i128 %3, %4
  br i1 %16, label %41, label %17

17:
  %18 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %4, i1 true)
  %19 = trunc nuw nsw i128 %18 to i32
  %20 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %3, i1 true)
  %21 = trunc nuw nsw i128 %20 to i32
  %22 = sub nsw i32 %19, %21
  %23 = icmp sgt i32 %22, -1
  br i1 %23, label %24, label %41

24:
  %25 = zext nneg i32 %22 to i128
  %26 = shl i128 %4, %25
  br label %27

27:
  %28 = phi i32 [ %38, %27 ], [ %22, %24 ]
  %29 = phi i128 [ %37, %27 ], [ 0, %24 ]
  %30 = phi i128 [ %35, %27 ], [ %3, %24 ]
  %31 = phi i128 [ %39, %27 ], [ %26, %24 ]
  %32 = shl i128 %29, 1
  %33 = icmp uge i128 %30, %31
  %34 = select i1 %33, i128 %31, i128 0
  %35 = sub nuw i128 %30, %34
  %36 = zext i1 %33 to i128
  %37 = or disjoint i128 %32, %36
  %38 = add nsw i32 %28, -1
  %39 = lshr i128 %31, 1
  %40 = icmp eq i32 %28, 0
  br i1 %40, label %41, label %27

41:
  %42 = phi i128 [ %13, %9 ], [ -1, %14 ], [ 0, %15 ], [ 0, %17 ], [ %37, %27 ]
  %43 = xor i128 %1, %0
  %44 = icmp slt i128 %43, 0
  %45 = and i1 %7, %44
  %46 = sub i128 0, %42
  %47 = select i1 %45, i128 %46, i128 %42
  ret i128 %47
}

define weak dso_local i128 @__modti3(i128 noundef %0, i128 noundef %1) local_unnamed_addr #0 {
  %3 = tail call i128 @llvm.abs.i128(i128 %0, i1 false)
  %4 = tail call i128 @llvm.abs.i128(i128 %1, i1 false)
  %5 = or i128 %4, %3
  %6 = icmp ult i128 %5, 18446744073709551616
  %7 = icmp ne i128 %1, 0
  %8 = and i1 %7, %6
  br i1 %8, label %9, label %14

9:
  %10 = trunc nuw i128 %3 to i64
  %11 = trunc nuw i128 %4 to i64
  %12 = urem i64 %10, %11
  %13 = zext i64 %12 to i128
  br label %37

14:
  %15 = add i128 %4, -1
  %16 = icmp ult i128 %15, %3
  br i1 %16, label %17, label %37

17:
  %18 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %4, i1 true)
  %19 = trunc nuw nsw i128 %18 to i32
  %20 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %3, i1 true)
  %21 = trunc nuw nsw i128 %20 to i32
  %22 = sub nsw i32 %19, %21
  %23 = icmp sgt i32 %22, -1
  br i1 %23, label %24, label %37

24:
  %25 = zext nneg i32 %22 to i128
  %26 = shl i128 %4, %25
  br label %27

27:
  %28 = phi i32 [ %34, %27 ], [ %22, %24 ]
  %29 = phi i128 [ %33, %27 ], [ %3, %24 ]
  %30 = phi i128 [ %35, %27 ], [ %26, %24 ]
  %31 = icmp ult i128 %29, %30
  %32 = select i1 %31, i128 0, i128 %30
  %33 = sub nuw i128 %29, %32
  %34 = add nsw i32 %28, -1
  %35 = lshr i128 %30, 1
  %36 = icmp eq i32 %28, 0
  br i1 %36, label %37, label %27

37:
  %38 = phi i128 [ %13, %9 ], [ %3, %14 ], [ %3, %17 ], [ %33, %27 ]
  %39 = icmp slt i128 %0, 0
  %40 = sub i128 0, %38
  %41 = select i1 %39, i128 %40, i128 %38
  ret i128 %41
}

define weak dso_local i128 @__ashlti3(i128 noundef %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = zext nneg i32 %1 to i128
  %4 = shl i128 %0, %3
  ret i128 %4
}

define weak dso_local i128 @__lshrti3(i128 noundef %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = zext nneg i32 %1 to i128
  %4 = lshr i128 %0, %3
  ret i128 %4
}

define weak dso_local i128 @__ashrti3(i128 noundef %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = zext nneg i32 %1 to i128
  %4 = ashr i128 %0, %3
  ret i128 %4
}

define weak dso_local signext range(i32 0, 128) i32 @__clzti2(i128 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i128 0, 129) i128 @llvm.ctlz.i128(i128 %0, i1 true)
  %3 = trunc nuw nsw i128 %2 to i32
  ret i32 %3
}

define weak dso_local signext range(i32 0, 128) i32 @__ctzti2(i128 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i128 0, 129) i128 @llvm.cttz.i128(i128 %0, i1 true)
  %3 = trunc nuw nsw i128 %2 to i32
  ret i32 %3
}

declare i128 @llvm.cttz.i128(i128, i1 immarg) #2

define weak dso_local signext range(i32 0, 129) i32 @__ffsti2(i128 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i128 0, 129) i128 @llvm.cttz.i128(i128 %0, i1 true)
  %3 = trunc nuw nsw i128 %2 to i32
  %4 = icmp eq i128 %0, 0
  %5 = add nuw nsw i32 %3, 1
  %6 = select i1 %4, i32 0, i32 %5
  ret i32 %6
}

define weak dso_local signext range(i32 0, 129) i32 @__popcountti2(i128 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i128 0, 129) i128 @llvm.ctpop.i128(i128 %0)
  %3 = trunc nuw nsw i128 %2 to i32
  ret i32 %3
}

declare i128 @llvm.ctpop.i128(i128) #4

define weak dso_local signext range(i32 0, 2) i32 @__parityti2(i128 noundef %0) local_unnamed_addr #3 {
  %2 = tail call range(i128 0, 129) i128 @llvm.ctpop.i128(i128 %0)
  %3 = trunc nuw nsw i128 %2 to i32
  %4 = and i32 %3, 1
  ret i32 %4
}

define weak dso_local noundef signext i32 @__bswapsi2(i32 noundef signext %0) local_unnamed_addr #3 {
  %2 = tail call i32 @llvm.bswap.i32(i32 %0)
  ret i32 %2
}

declare i32 @llvm.bswap.i32(i32) #4

define weak dso_local noundef i64 @__bswapdi2(i64 noundef %0) local_unnamed_addr #3 {
  %2 = tail call i64 @llvm.bswap.i64(i64 %0)
  ret i64 %2
}

declare i64 @llvm.bswap.i64(i64) #4

declare i32 @llvm.abs.i32(i32, i1 immarg) #5

declare i64 @llvm.abs.i64(i64, i1 immarg) #5

declare i128 @llvm.abs.i128(i128, i1 immarg) #5

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #3 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #5 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }

