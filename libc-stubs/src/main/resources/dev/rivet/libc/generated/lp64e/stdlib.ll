; Generated from stdlib.c by libc-stubs/generate. Do not edit.
source_filename = "stdlib.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

@history = internal unnamed_addr global [31 x i32] zeroinitializer, align 4
@oldest = internal unnamed_addr global i32 0, align 4
@seeded = internal unnamed_addr global i1 false, align 1
@environ = external dso_local local_unnamed_addr global ptr, align 8

define weak dso_local void @qsort(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = lshr i64 %1, 1
  %6 = mul i64 %5, %2
  %7 = tail call ptr @malloc(i64 noundef %6) #8
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %13

9:
  %10 = icmp eq i64 %5, 0
  br i1 %10, label %53, label %11

11:
  %12 = icmp eq i64 %2, 0
  br label %14

13:
  tail call fastcc void @merge_sort(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, ptr noundef %7) #9
  tail call void @free(ptr noundef nonnull %7) #8
  br label %53

14:
  %15 = phi i64 [ %5, %11 ], [ %51, %50 ]
  %16 = icmp ult i64 %15, %1
  br i1 %16, label %17, label %20

17:
  %18 = phi i64 [ %32, %31 ], [ %15, %14 ]
  %19 = icmp ult i64 %18, %15
  br i1 %19, label %31, label %22

20:
  %21 = icmp eq i64 %15, 2
  br i1 %21, label %50, label %47

22:
  %23 = phi i64 [ %24, %45 ], [ %18, %17 ]
  %24 = sub nuw i64 %23, %15
  %25 = mul i64 %24, %2
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 %25
  %27 = mul i64 %23, %2
  %28 = getelementptr inbounds nuw i8, ptr %0, i64 %27
  %29 = tail call signext i32 %3(ptr noundef %26, ptr noundef %28) #8
  %30 = icmp sgt i32 %29, 0
  br i1 %30, label %34, label %31

31:
  %32 = add nuw i64 %18, 1
  %33 = icmp eq i64 %32, %1
  br i1 %33, label %20, label %17

34:
  br i1 %12, label %45, label %35

35:
  %36 = phi ptr [ %42, %35 ], [ %26, %34 ]
  %37 = phi i64 [ %39, %35 ], [ %2, %34 ]
  %38 = phi ptr [ %43, %35 ], [ %28, %34 ]
  %39 = add i64 %37, -1
  %40 = load i8, ptr %36, align 1
  %41 = load i8, ptr %38, align 1
  %42 = getelementptr inbounds nuw i8, ptr %36, i64 1
  store i8 %41, ptr %36, align 1
  %43 = getelementptr inbounds nuw i8, ptr %38, i64 1
  store i8 %40, ptr %38, align 1
  %44 = icmp eq i64 %39, 0
  br i1 %44, label %45, label %35

45:
  %46 = icmp ult i64 %24, %15
  br i1 %46, label %31, label %22

47:
  %48 = mul i64 %15, 5
  %49 = udiv i64 %48, 11
  br label %50

50:
  %51 = phi i64 [ %49, %47 ], [ 1, %20 ]
  %52 = icmp eq i64 %51, 0
  br i1 %52, label %53, label %14

53:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr @malloc(i64 noundef) local_unnamed_addr #2

define internal fastcc void @merge_sort(ptr noundef %0, i64 noundef %1, i64 noundef %2, ptr noundef %3, ptr noundef nonnull %4) unnamed_addr #0 {
  %6 = alloca ptr, align 8
  %7 = alloca ptr, align 8
  %8 = icmp ult i64 %1, 2
  br i1 %8, label %38, label %9

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  %10 = lshr i64 %1, 1
  %11 = mul i64 %10, %2
  %12 = getelementptr inbounds nuw i8, ptr %0, i64 %11
  store ptr %12, ptr %6, align 8
  %13 = mul i64 %2, %1
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 %13
  tail call fastcc void @merge_sort(ptr noundef %0, i64 noundef %10, i64 noundef %2, ptr noundef %3, ptr noundef %4) #9
  %15 = sub i64 %1, %10
  tail call fastcc void @merge_sort(ptr noundef %12, i64 noundef %15, i64 noundef %2, ptr noundef %3, ptr noundef %4) #9
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store ptr %4, ptr %7, align 8
  %16 = tail call ptr @mempcpy(ptr noundef nonnull %4, ptr noundef %0, i64 noundef %11) #8
  %17 = icmp eq ptr %4, %16
  br i1 %17, label %37, label %18

18:
  %19 = phi ptr [ %35, %28 ], [ %4, %9 ]
  %20 = phi ptr [ %34, %28 ], [ %0, %9 ]
  %21 = load ptr, ptr %6, align 8
  %22 = icmp eq ptr %21, %14
  br i1 %22, label %28, label %23

23:
  %24 = tail call signext i32 %3(ptr noundef %19, ptr noundef %21) #8
  %25 = icmp slt i32 %24, 1
  %26 = select i1 %25, ptr %7, ptr %6
  %27 = load ptr, ptr %26, align 8
  br label %28

28:
  %29 = phi ptr [ %19, %18 ], [ %27, %23 ]
  %30 = phi ptr [ %7, %18 ], [ %26, %23 ]
  %31 = tail call ptr @memcpy(ptr noundef %20, ptr noundef %29, i64 noundef %2) #8
  %32 = load ptr, ptr %30, align 8
  %33 = getelementptr inbounds nuw i8, ptr %32, i64 %2
  store ptr %33, ptr %30, align 8
  %34 = getelementptr inbounds nuw i8, ptr %20, i64 %2
  %35 = load ptr, ptr %7, align 8
  %36 = icmp eq ptr %35, %16
  br i1 %36, label %37, label %18

37:
  call void @llvm.lifetime.end.p0(ptr nonnull %7)
  call void @llvm.lifetime.end.p0(ptr nonnull %6)
  br label %38

38:
  ret void
}

declare dso_local void @free(ptr noundef) local_unnamed_addr #2

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

define weak dso_local noundef ptr @bsearch(ptr noundef %0, ptr noundef %1, i64 noundef %2, i64 noundef %3, ptr noundef readonly captures(none) %4) local_unnamed_addr #0 {
  br label %6

6:
  %7 = phi i64 [ %2, %5 ], [ %20, %10 ]
  %8 = phi i64 [ 0, %5 ], [ %21, %10 ]
  %9 = icmp ult i64 %8, %7
  br i1 %9, label %10, label %22

10:
  %11 = sub nuw i64 %7, %8
  %12 = lshr i64 %11, 1
  %13 = add i64 %12, %8
  %14 = mul i64 %13, %3
  %15 = getelementptr inbounds nuw i8, ptr %1, i64 %14
  %16 = tail call signext i32 %4(ptr noundef %0, ptr noundef %15) #8
  %17 = icmp eq i32 %16, 0
  %18 = icmp slt i32 %16, 0
  %19 = add i64 %13, 1
  %20 = select i1 %18, i64 %13, i64 %7
  %21 = select i1 %18, i64 %8, i64 %19
  br i1 %17, label %22, label %6

22:
  %23 = phi ptr [ %15, %10 ], [ null, %6 ]
  ret ptr %23
}

define weak dso_local void @srand(i32 noundef signext %0) local_unnamed_addr #3 {
  %2 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  br label %4

3:
  store i1 true, ptr @seeded, align 1
  br label %18

4:
  %5 = phi i64 [ 0, %1 ], [ %15, %4 ]
  %6 = phi i32 [ %2, %1 ], [ %14, %4 ]
  %7 = getelementptr inbounds nuw i32, ptr @history, i64 %5
  store i32 %6, ptr %7, align 4
  %8 = sext i32 %6 to i64
  %9 = mul nsw i64 %8, 16807
  %10 = srem i64 %9, 2147483647
  %11 = trunc nsw i64 %10 to i32
  %12 = icmp slt i64 %10, 0
  %13 = add nsw i32 %11, 2147483647
  %14 = select i1 %12, i32 %13, i32 %11
  %15 = add nuw nsw i64 %5, 1
  %16 = icmp eq i64 %15, 31
  br i1 %16, label %3, label %4

17:
  store i32 %32, ptr @oldest, align 4
  ret void

18:
  %19 = phi i32 [ 0, %3 ], [ %32, %18 ]
  %20 = phi i32 [ 0, %3 ], [ %33, %18 ]
  %21 = zext nneg i32 %19 to i64
  %22 = getelementptr inbounds nuw i32, ptr @history, i64 %21
  %23 = load i32, ptr %22, align 4
  %24 = add nuw nsw i32 %19, 3
  %25 = urem i32 %24, 31
  %26 = zext nneg i32 %25 to i64
  %27 = getelementptr inbounds nuw i32, ptr @history, i64 %26
  %28 = load i32, ptr %27, align 4
  %29 = add i32 %28, %23
  store i32 %29, ptr %27, align 4
  %30 = add i32 %19, 1
  %31 = icmp eq i32 %30, 31
  %32 = select i1 %31, i32 0, i32 %30
  %33 = add nuw nsw i32 %20, 1
  %34 = icmp eq i32 %33, 310
  br i1 %34, label %17, label %18
}

define weak dso_local signext range(i32 0, -2147483648) i32 @rand() local_unnamed_addr #3 {
  %1 = load i1, ptr @seeded, align 1
  br i1 %1, label %2, label %5

2:
  %3 = load i32, ptr @oldest, align 4
  br label %35

4:
  store i1 true, ptr @seeded, align 1
  br label %18

5:
  %6 = phi i64 [ %16, %5 ], [ 0, %0 ]
  %7 = phi i32 [ %15, %5 ], [ 1, %0 ]
  %8 = getelementptr inbounds nuw i32, ptr @history, i64 %6
  store i32 %7, ptr %8, align 4
  %9 = sext i32 %7 to i64
  %10 = mul nsw i64 %9, 16807
  %11 = srem i64 %10, 2147483647
  %12 = trunc nsw i64 %11 to i32
  %13 = icmp slt i64 %11, 0
  %14 = add nsw i32 %12, 2147483647
  %15 = select i1 %13, i32 %14, i32 %12
  %16 = add nuw nsw i64 %6, 1
  %17 = icmp eq i64 %16, 31
  br i1 %17, label %4, label %5

18:
  %19 = phi i32 [ 0, %4 ], [ %32, %18 ]
  %20 = phi i32 [ 0, %4 ], [ %33, %18 ]
  %21 = zext nneg i32 %19 to i64
  %22 = getelementptr inbounds nuw i32, ptr @history, i64 %21
  %23 = load i32, ptr %22, align 4
  %24 = add nuw nsw i32 %19, 3
  %25 = urem i32 %24, 31
  %26 = zext nneg i32 %25 to i64
  %27 = getelementptr inbounds nuw i32, ptr @history, i64 %26
  %28 = load i32, ptr %27, align 4
  %29 = add i32 %28, %23
  store i32 %29, ptr %27, align 4
  %30 = add i32 %19, 1
  %31 = icmp eq i32 %30, 31
  %32 = select i1 %31, i32 0, i32 %30
  %33 = add nuw nsw i32 %20, 1
  %34 = icmp eq i32 %33, 310
  br i1 %34, label %35, label %18

35:
  %36 = phi i32 [ %3, %2 ], [ %32, %18 ]
  %37 = zext i32 %36 to i64
  %38 = getelementptr inbounds nuw i32, ptr @history, i64 %37
  %39 = load i32, ptr %38, align 4
  %40 = add i32 %36, 3
  %41 = urem i32 %40, 31
  %42 = zext nneg i32 %41 to i64
  %43 = getelementptr inbounds nuw i32, ptr @history, i64 %42
  %44 = load i32, ptr %43, align 4
  %45 = add i32 %44, %39
  store i32 %45, ptr %43, align 4
  %46 = add i32 %36, 1
  %47 = urem i32 %46, 31
  store i32 %47, ptr @oldest, align 4
  %48 = lshr i32 %45, 1
  ret i32 %48
}

define weak dso_local ptr @getenv(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i64 @strlen(ptr noundef %0) #8
  %3 = load ptr, ptr @environ, align 8
  %4 = icmp eq ptr %3, null
  br i1 %4, label %24, label %5

5:
  %6 = load ptr, ptr %3, align 8
  %7 = icmp eq ptr %6, null
  br i1 %7, label %24, label %8

8:
  %9 = phi ptr [ %20, %18 ], [ %6, %5 ]
  %10 = phi ptr [ %19, %18 ], [ %3, %5 ]
  %11 = tail call signext i32 @strncmp(ptr noundef nonnull %9, ptr noundef %0, i64 noundef %2) #8
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %18

13:
  %14 = load ptr, ptr %10, align 8
  %15 = getelementptr inbounds nuw i8, ptr %14, i64 %2
  %16 = load i8, ptr %15, align 1
  %17 = icmp eq i8 %16, 61
  br i1 %17, label %22, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %10, i64 8
  %20 = load ptr, ptr %19, align 8
  %21 = icmp eq ptr %20, null
  br i1 %21, label %24, label %8

22:
  %23 = getelementptr inbounds nuw i8, ptr %15, i64 1
  br label %24

24:
  %25 = phi ptr [ %23, %22 ], [ null, %1 ], [ null, %5 ], [ null, %18 ]
  ret ptr %25
}

declare dso_local i64 @strlen(ptr noundef) local_unnamed_addr #2

declare dso_local signext i32 @strncmp(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

define weak dso_local signext range(i32 0, 33) i32 @ffs(i32 noundef signext %0) local_unnamed_addr #4 {
  %2 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %0, i1 true)
  %3 = add nuw nsw i32 %2, 1
  %4 = icmp eq i32 %0, 0
  %5 = select i1 %4, i32 0, i32 %3
  ret i32 %5
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #5

define weak dso_local noundef signext range(i32 0, -2147483647) i32 @abs(i32 noundef signext %0) local_unnamed_addr #4 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}

define weak dso_local noundef range(i64 0, -9223372036854775807) i64 @labs(i64 noundef %0) local_unnamed_addr #4 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}

define weak dso_local noundef range(i64 0, -9223372036854775807) i64 @llabs(i64 noundef %0) local_unnamed_addr #4 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}

define weak dso_local noundef range(i64 0, -9223372036854775807) i64 @imaxabs(i64 noundef %0) local_unnamed_addr #4 {
  %2 = tail call noundef range(i64 0, -9223372036854775807) i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}

define weak dso_local i64 @div(i32 noundef signext %0, i32 noundef signext %1) local_unnamed_addr #4 {
  %3 = sdiv i32 %0, %1
  %4 = mul i32 %3, %1
  %5 = sub i32 %0, %4
  %6 = zext i32 %5 to i64
  %7 = shl nuw i64 %6, 32
  %8 = zext i32 %3 to i64
  %9 = or disjoint i64 %7, %8
  ret i64 %9
}

define weak dso_local [2 x i64] @ldiv(i64 noundef %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = sdiv i64 %0, %1
  %4 = mul i64 %3, %1
  %5 = sub i64 %0, %4
  %6 = insertvalue [2 x i64] poison, i64 %3, 0
  %7 = insertvalue [2 x i64] %6, i64 %5, 1
  ret [2 x i64] %7
}

define weak dso_local [2 x i64] @lldiv(i64 noundef %0, i64 noundef %1) local_unnamed_addr #4 {
  %3 = sdiv i64 %0, %1
  %4 = mul i64 %3, %1
  %5 = sub i64 %0, %4
  %6 = insertvalue [2 x i64] poison, i64 %3, 0
  %7 = insertvalue [2 x i64] %6, i64 %5, 1
  ret [2 x i64] %7
}

declare dso_local ptr @mempcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

declare i32 @llvm.umax.i32(i32, i32) #6

declare i32 @llvm.abs.i32(i32, i1 immarg) #7

declare i64 @llvm.abs.i64(i64, i1 immarg) #7

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #7 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat "no-builtins" }

