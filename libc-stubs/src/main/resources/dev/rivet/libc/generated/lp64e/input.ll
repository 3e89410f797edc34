; Generated from input.c by libc-stubs/generate. Do not edit.
source_filename = "input.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

@stdin = external dso_local local_unnamed_addr global ptr, align 8
@stdout = external dso_local local_unnamed_addr global ptr, align 8

@getc = weak dso_local alias i32 (ptr), ptr @fgetc
@__getdelim = weak dso_local alias i64 (ptr, ptr, i32, ptr), ptr @getdelim

define weak dso_local signext range(i32 -1, 256) i32 @fgetc(ptr noundef %0) #0 {
  %2 = tail call fastcc zeroext i1 @fill(ptr noundef %0) #4
  br i1 %2, label %3, label %9

3:
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 1
  store ptr %6, ptr %4, align 8
  %7 = load i8, ptr %5, align 1
  %8 = zext i8 %7 to i32
  br label %9

9:
  %10 = phi i32 [ %8, %3 ], [ -1, %1 ]
  ret i32 %10
}

define internal fastcc zeroext i1 @fill(ptr noundef %0) unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %3 = load ptr, ptr %2, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %5 = load ptr, ptr %4, align 8
  %6 = icmp eq ptr %3, %5
  br i1 %6, label %7, label %42

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 11
  %9 = load i8, ptr %8, align 1
  %10 = trunc nuw i8 %9 to i1
  br i1 %10, label %42, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 8
  %13 = load i8, ptr %12, align 8
  %14 = trunc nuw i8 %13 to i1
  br i1 %14, label %18, label %15

15:
  %16 = tail call ptr @__errno_location() #5
  store i32 9, ptr %16, align 4
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i8 1, ptr %17, align 4
  br label %42

18:
  %19 = load ptr, ptr @stdout, align 8
  %20 = getelementptr inbounds nuw i8, ptr %19, i64 4
  %21 = load i32, ptr %20, align 4
  %22 = icmp eq i32 %21, 1
  br i1 %22, label %23, label %25

23:
  %24 = tail call signext i32 @fflush(ptr noundef nonnull %19) #5
  br label %25

25:
  %26 = tail call signext i32 @fflush(ptr noundef nonnull %0) #5
  %27 = load i32, ptr %0, align 8
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 16
  %29 = load ptr, ptr %28, align 8
  %30 = tail call i64 @read(i32 noundef signext %27, ptr noundef %29, i64 noundef 4096) #5
  %31 = icmp eq i64 %30, 0
  %32 = zext i1 %31 to i8
  store i8 %32, ptr %8, align 1
  %33 = lshr i64 %30, 63
  %34 = trunc nuw nsw i64 %33 to i8
  %35 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %36 = load i8, ptr %35, align 4
  %37 = or i8 %36, %34
  store i8 %37, ptr %35, align 4
  %38 = load ptr, ptr %28, align 8
  store ptr %38, ptr %2, align 8
  %39 = icmp sgt i64 %30, 0
  %40 = tail call i64 @llvm.smax.i64(i64 %30, i64 0)
  %41 = getelementptr inbounds nuw i8, ptr %38, i64 %40
  store ptr %41, ptr %4, align 8
  br label %42

42:
  %43 = phi i1 [ false, %15 ], [ true, %1 ], [ %39, %25 ], [ false, %7 ]
  ret i1 %43
}

define weak dso_local signext range(i32 -1, 256) i32 @getchar() local_unnamed_addr #0 {
  %1 = load ptr, ptr @stdin, align 8
  %2 = tail call fastcc zeroext i1 @fill(ptr noundef %1) #4
  br i1 %2, label %3, label %9

3:
  %4 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %5 = load ptr, ptr %4, align 8
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 1
  store ptr %6, ptr %4, align 8
  %7 = load i8, ptr %5, align 1
  %8 = zext i8 %7 to i32
  br label %9

9:
  %10 = phi i32 [ %8, %3 ], [ -1, %0 ]
  ret i32 %10
}

define weak dso_local signext range(i32 -1, 256) i32 @ungetc(i32 noundef signext %0, ptr noundef captures(none) %1) local_unnamed_addr #1 {
  %3 = getelementptr inbounds nuw i8, ptr %1, i64 24
  %4 = load ptr, ptr %3, align 8
  %5 = icmp eq ptr %4, null
  br i1 %5, label %6, label %10

6:
  %7 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %8 = load ptr, ptr %7, align 8
  %9 = getelementptr inbounds nuw i8, ptr %1, i64 32
  store ptr %8, ptr %9, align 8
  store ptr %8, ptr %3, align 8
  br label %10

10:
  %11 = phi ptr [ %8, %6 ], [ %4, %2 ]
  %12 = icmp eq i32 %0, -1
  br i1 %12, label %23, label %13

13:
  %14 = getelementptr inbounds nuw i8, ptr %1, i64 16
  %15 = load ptr, ptr %14, align 8
  %16 = getelementptr inbounds i8, ptr %15, i64 -8
  %17 = icmp eq ptr %11, %16
  br i1 %17, label %23, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %1, i64 11
  store i8 0, ptr %19, align 1
  %20 = trunc i32 %0 to i8
  %21 = getelementptr inbounds i8, ptr %11, i64 -1
  store ptr %21, ptr %3, align 8
  store i8 %20, ptr %21, align 1
  %22 = and i32 %0, 255
  br label %23

23:
  %24 = phi i32 [ %22, %18 ], [ -1, %13 ], [ -1, %10 ]
  ret i32 %24
}

define weak dso_local i64 @fread(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = mul i64 %2, %1
  %6 = icmp eq i64 %5, 0
  br i1 %6, label %27, label %7

7:
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 32
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 24
  br label %10

10:
  %11 = phi i64 [ 0, %7 ], [ %25, %13 ]
  %12 = tail call fastcc zeroext i1 @fill(ptr noundef %3) #4
  br i1 %12, label %13, label %27

13:
  %14 = sub i64 %5, %11
  %15 = load ptr, ptr %8, align 8
  %16 = load ptr, ptr %9, align 8
  %17 = ptrtoint ptr %15 to i64
  %18 = ptrtoint ptr %16 to i64
  %19 = sub i64 %17, %18
  %20 = tail call i64 @llvm.umin.i64(i64 %14, i64 %19)
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 %11
  %22 = tail call ptr @memcpy(ptr noundef %21, ptr noundef %16, i64 noundef %20) #5
  %23 = load ptr, ptr %9, align 8
  %24 = getelementptr inbounds nuw i8, ptr %23, i64 %20
  store ptr %24, ptr %9, align 8
  %25 = add i64 %20, %11
  %26 = icmp ult i64 %25, %5
  br i1 %26, label %10, label %27

27:
  %28 = phi i64 [ 0, %4 ], [ %25, %13 ], [ %11, %10 ]
  %29 = icmp eq i64 %1, 0
  br i1 %29, label %32, label %30

30:
  %31 = udiv i64 %28, %1
  br label %32

32:
  %33 = phi i64 [ %31, %30 ], [ 0, %27 ]
  ret i64 %33
}

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

define weak dso_local noundef ptr @fgets(ptr noundef writeonly captures(ret: address, provenance) %0, i32 noundef signext %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = icmp sgt i32 %1, 1
  br i1 %4, label %5, label %25

5:
  %6 = add nsw i32 %1, -1
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 24
  %8 = zext nneg i32 %6 to i64
  br label %9

9:
  %10 = phi i64 [ 0, %5 ], [ %17, %13 ]
  %11 = phi i32 [ 0, %5 ], [ %18, %13 ]
  %12 = tail call fastcc zeroext i1 @fill(ptr noundef %2) #4
  br i1 %12, label %13, label %23

13:
  %14 = load ptr, ptr %7, align 8
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 1
  store ptr %15, ptr %7, align 8
  %16 = load i8, ptr %14, align 1
  %17 = add nuw nsw i64 %10, 1
  %18 = add nuw nsw i32 %11, 1
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 %10
  store i8 %16, ptr %19, align 1
  %20 = icmp ne i8 %16, 10
  %21 = icmp samesign ult i64 %17, %8
  %22 = select i1 %20, i1 %21, i1 false
  br i1 %22, label %9, label %30

23:
  %24 = trunc nuw nsw i64 %10 to i32
  br label %25

25:
  %26 = phi i32 [ 0, %3 ], [ %24, %23 ]
  %27 = icmp eq i32 %26, 0
  %28 = icmp ne i32 %1, 1
  %29 = and i1 %28, %27
  br i1 %29, label %34, label %30

30:
  %31 = phi i32 [ %26, %25 ], [ %18, %13 ]
  %32 = zext nneg i32 %31 to i64
  %33 = getelementptr inbounds nuw i8, ptr %0, i64 %32
  store i8 0, ptr %33, align 1
  br label %34

34:
  %35 = phi ptr [ %0, %30 ], [ null, %25 ]
  ret ptr %35
}

define weak dso_local noundef i64 @getdelim(ptr noundef captures(none) %0, ptr noundef captures(none) %1, i32 noundef signext %2, ptr noundef %3) #0 {
  %5 = icmp eq i32 %2, -1
  br i1 %5, label %40, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 24
  br label %8

8:
  %9 = phi i64 [ 0, %6 ], [ %31, %29 ]
  %10 = tail call fastcc zeroext i1 @fill(ptr noundef %3) #4
  br i1 %10, label %11, label %36

11:
  %12 = load ptr, ptr %7, align 8
  %13 = getelementptr inbounds nuw i8, ptr %12, i64 1
  store ptr %13, ptr %7, align 8
  %14 = load i8, ptr %12, align 1
  %15 = zext i8 %14 to i32
  %16 = load ptr, ptr %0, align 8
  %17 = icmp eq ptr %16, null
  br i1 %17, label %22, label %18

18:
  %19 = add i64 %9, 2
  %20 = load i64, ptr %1, align 8
  %21 = icmp ugt i64 %19, %20
  br i1 %21, label %22, label %29

22:
  %23 = shl i64 %9, 1
  %24 = add i64 %23, 128
  %25 = tail call ptr @realloc(ptr noundef %16, i64 noundef %24) #5
  %26 = icmp eq ptr %25, null
  br i1 %26, label %41, label %27

27:
  store ptr %25, ptr %0, align 8
  store i64 %24, ptr %1, align 8
  %28 = load ptr, ptr %0, align 8
  br label %29

29:
  %30 = phi ptr [ %28, %27 ], [ %16, %18 ]
  %31 = add i64 %9, 1
  %32 = getelementptr inbounds nuw i8, ptr %30, i64 %9
  store i8 %14, ptr %32, align 1
  %33 = load ptr, ptr %0, align 8
  %34 = getelementptr inbounds nuw i8, ptr %33, i64 %31
  store i8 0, ptr %34, align 1
  %35 = icmp eq i32 %2, %15
  br i1 %35, label %36, label %8

36:
  %37 = phi i64 [ %9, %8 ], [ %31, %29 ]
  %38 = freeze i64 %37
  %39 = icmp eq i64 %38, 0
  br i1 %39, label %40, label %41

40:
  br label %41

41:
  %42 = phi i64 [ %38, %36 ], [ -1, %40 ], [ -1, %22 ]
  ret i64 %42
}

declare dso_local ptr @realloc(ptr noundef, i64 noundef) local_unnamed_addr #2

define weak dso_local range(i64 1, 0) i64 @getline(ptr noundef captures(none) %0, ptr noundef captures(none) %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %2, i64 24
  br label %5

5:
  %6 = phi i64 [ 0, %3 ], [ %27, %25 ]
  %7 = tail call fastcc zeroext i1 @fill(ptr noundef %2) #4
  br i1 %7, label %8, label %32

8:
  %9 = load ptr, ptr %4, align 8
  %10 = getelementptr inbounds nuw i8, ptr %9, i64 1
  store ptr %10, ptr %4, align 8
  %11 = load i8, ptr %9, align 1
  %12 = load ptr, ptr %0, align 8
  %13 = icmp eq ptr %12, null
  br i1 %13, label %18, label %14

14:
  %15 = add i64 %6, 2
  %16 = load i64, ptr %1, align 8
  %17 = icmp ugt i64 %15, %16
  br i1 %17, label %18, label %25

18:
  %19 = shl i64 %6, 1
  %20 = add i64 %19, 128
  %21 = tail call ptr @realloc(ptr noundef %12, i64 noundef %20) #5
  %22 = icmp eq ptr %21, null
  br i1 %22, label %37, label %23

23:
  store ptr %21, ptr %0, align 8
  store i64 %20, ptr %1, align 8
  %24 = load ptr, ptr %0, align 8
  br label %25

25:
  %26 = phi ptr [ %24, %23 ], [ %12, %14 ]
  %27 = add i64 %6, 1
  %28 = getelementptr inbounds nuw i8, ptr %26, i64 %6
  store i8 %11, ptr %28, align 1
  %29 = load ptr, ptr %0, align 8
  %30 = getelementptr inbounds nuw i8, ptr %29, i64 %27
  store i8 0, ptr %30, align 1
  %31 = icmp eq i8 %11, 10
  br i1 %31, label %32, label %5

32:
  %33 = phi i64 [ %6, %5 ], [ %27, %25 ]
  %34 = freeze i64 %33
  %35 = icmp eq i64 %34, 0
  %36 = select i1 %35, i64 -1, i64 %34
  br label %37

37:
  %38 = phi i64 [ %36, %32 ], [ -1, %18 ]
  ret i64 %38
}

declare dso_local ptr @__errno_location() local_unnamed_addr #2

declare dso_local signext i32 @fflush(ptr noundef) local_unnamed_addr #2

declare dso_local i64 @read(i32 noundef signext, ptr noundef, i64 noundef) local_unnamed_addr #2

declare i64 @llvm.smax.i64(i64, i64) #3

declare i64 @llvm.umin.i64(i64, i64) #3

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(write, argmem: readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #5 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

