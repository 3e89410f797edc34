; Generated from stdlib.c by libc-stubs/generate. Do not edit.
source_filename = "stdlib.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

%struct.lldiv_t = type { i64, i64 }

@history = internal unnamed_addr global [31 x i32] zeroinitializer, align 4
@oldest = internal unnamed_addr global i32 0, align 4
@seeded = internal unnamed_addr global i1 false, align 1
@environ = external dso_local local_unnamed_addr global ptr, align 4

define weak dso_local void @qsort(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = lshr i32 %1, 1
  %6 = mul i32 %5, %2
  %7 = tail call ptr @malloc(i32 noundef %6) #9
  %8 = icmp eq ptr %7, null
  br i1 %8, label %9, label %13

9:
  %10 = icmp eq i32 %5, 0
  br i1 %10, label %53, label %11

11:
  %12 = icmp eq i32 %2, 0
  br label %14

13:
  tail call fastcc void @merge_sort(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef %7) #10
  tail call void @free(ptr noundef nonnull %7) #9
  br label %53

14:
  %15 = phi i32 [ %5, %11 ], [ %51, %50 ]
  %16 = icmp ult i32 %15, %1
  br i1 %16, label %17, label %20

17:
  %18 = phi i32 [ %32, %31 ], [ %15, %14 ]
  %19 = icmp ult i32 %18, %15
  br i1 %19, label %31, label %22

20:
  %21 = icmp eq i32 %15, 2
  br i1 %21, label %50, label %47

22:
  %23 = phi i32 [ %24, %45 ], [ %18, %17 ]
  %24 = sub nuw i32 %23, %15
  %25 = mul i32 %24, %2
  %26 = getelementptr inbounds nuw i8, ptr %0, i32 %25
  %27 = mul i32 %23, %2
  %28 = getelementptr inbounds nuw i8, ptr %0, i32 %27
  %29 = tail call i32 %3(ptr noundef %26, ptr noundef %28) #9
  %30 = icmp sgt i32 %29, 0
  br i1 %30, label %34, label %31

31:
  %32 = add nuw i32 %18, 1
  %33 = icmp eq i32 %32, %1
  br i1 %33, label %20, label %17

34:
  br i1 %12, label %45, label %35

35:
  %36 = phi ptr [ %42, %35 ], [ %26, %34 ]
  %37 = phi i32 [ %39, %35 ], [ %2, %34 ]
  %38 = phi ptr [ %43, %35 ], [ %28, %34 ]
  %39 = add i32 %37, -1
  %40 = load i8, ptr %36, align 1
  %41 = load i8, ptr %38, align 1
  %42 = getelementptr inbounds nuw i8, ptr %36, i32 1
  store i8 %41, ptr %36, align 1
  %43 = getelementptr inbounds nuw i8, ptr %38, i32 1
  store i8 %40, ptr %38, align 1
  %44 = icmp eq i32 %39, 0
  br i1 %44, label %45, label %35

45:
  %46 = icmp ult i32 %24, %15
  br i1 %46, label %31, label %22

47:
  %48 = mul i32 %15, 5
  %49 = udiv i32 %48, 11
  br label %50

50:
  %51 = phi i32 [ %49, %47 ], [ 1, %20 ]
  %52 = icmp eq i32 %51, 0
  br i1 %52, label %53, label %14

53:
  ret void
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare dso_local ptr @malloc(i32 noundef) local_unnamed_addr #2

define internal fastcc void @merge_sort(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef %3, ptr noundef nonnull %4) unnamed_addr #0 {
  %6 = alloca ptr, align 4
  %7 = alloca ptr, align 4
  %8 = icmp ult i32 %1, 2
  br i1 %8, label %38, label %9

9:
  call void @llvm.lifetime.start.p0(ptr nonnull %6)
  %10 = lshr i32 %1, 1
  %11 = mul i32 %10, %2
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 %11
  store ptr %12, ptr %6, align 4
  %13 = mul i32 %2, %1
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 %13
  tail call fastcc void @merge_sort(ptr noundef %0, i32 noundef %10, i32 noundef %2, ptr noundef %3, ptr noundef %4) #10
  %15 = sub i32 %1, %10
  tail call fastcc void @merge_sort(ptr noundef %12, i32 noundef %15, i32 noundef %2, ptr noundef %3, ptr noundef %4) #10
  call void @llvm.lifetime.start.p0(ptr nonnull %7)
  store ptr %4, ptr %7, align 4
  %16 = tail call ptr @mempcpy(ptr noundef nonnull %4, ptr noundef %0, i32 noundef %11) #9
  %17 = icmp eq ptr %4, %16
  br i1 %17, label %37, label %18

18:
  %19 = phi ptr [ %35, %28 ], [ %4, %9 ]
  %20 = phi ptr [ %34, %28 ], [ %0, %9 ]
  %21 = load ptr, ptr %6, align 4
  %22 = icmp eq ptr %21, %14
  br i1 %22, label %28, label %23

23:
  %24 = tail call i32 %3(ptr noundef %19, ptr noundef %21) #9
  %25 = icmp slt i32 %24, 1
  %26 = select i1 %25, ptr %7, ptr %6
  %27 = load ptr, ptr %26, align 4
  br label %28

28:
  %29 = phi ptr [ %19, %18 ], [ %27, %23 ]
  %30 = phi ptr [ %7, %18 ], [ %26, %23 ]
  %31 = tail call ptr @memcpy(ptr noundef %20, ptr noundef %29, i32 noundef %2) #9
  %32 = load ptr, ptr %30, align 4
  %33 = getelementptr inbounds nuw i8, ptr %32, i32 %2
  store ptr %33, ptr %30, align 4
  %34 = getelementptr inbounds nuw i8, ptr %20, i32 %2
  %35 = load ptr, ptr %7, align 4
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

define weak dso_local noundef ptr @bsearch(ptr noundef %0, ptr noundef %1, i32 noundef %2, i32 noundef %3, ptr noundef readonly captures(none) %4) local_unnamed_addr #0 {
  br label %6

6:
  %7 = phi i32 [ %2, %5 ], [ %20, %10 ]
  %8 = phi i32 [ 0, %5 ], [ %21, %10 ]
  %9 = icmp ult i32 %8, %7
  br i1 %9, label %10, label %22

10:
  %11 = sub nuw i32 %7, %8
  %12 = lshr i32 %11, 1
  %13 = add i32 %12, %8
  %14 = mul i32 %13, %3
  %15 = getelementptr inbounds nuw i8, ptr %1, i32 %14
  %16 = tail call i32 %4(ptr noundef %0, ptr noundef %15) #9
  %17 = icmp eq i32 %16, 0
  %18 = icmp slt i32 %16, 0
  %19 = add i32 %13, 1
  %20 = select i1 %18, i32 %13, i32 %7
  %21 = select i1 %18, i32 %8, i32 %19
  br i1 %17, label %22, label %6

22:
  %23 = phi ptr [ %15, %10 ], [ null, %6 ]
  ret ptr %23
}

define weak dso_local void @srand(i32 noundef %0) local_unnamed_addr #3 {
  %2 = tail call i32 @llvm.umax.i32(i32 %0, i32 1)
  br label %4

3:
  store i1 true, ptr @seeded, align 1
  br label %18

4:
  %5 = phi i32 [ 0, %1 ], [ %15, %4 ]
  %6 = phi i32 [ %2, %1 ], [ %14, %4 ]
  %7 = getelementptr inbounds nuw i32, ptr @history, i32 %5
  store i32 %6, ptr %7, align 4
  %8 = sext i32 %6 to i64
  %9 = mul nsw i64 %8, 16807
  %10 = srem i64 %9, 2147483647
  %11 = trunc nsw i64 %10 to i32
  %12 = icmp slt i32 %11, 0
  %13 = add nsw i32 %11, 2147483647
  %14 = select i1 %12, i32 %13, i32 %11
  %15 = add nuw nsw i32 %5, 1
  %16 = icmp eq i32 %15, 31
  br i1 %16, label %3, label %4

17:
  store i32 %30, ptr @oldest, align 4
  ret void

18:
  %19 = phi i32 [ 0, %3 ], [ %30, %18 ]
  %20 = phi i32 [ 0, %3 ], [ %31, %18 ]
  %21 = getelementptr inbounds nuw i32, ptr @history, i32 %19
  %22 = load i32, ptr %21, align 4
  %23 = add nuw nsw i32 %19, 3
  %24 = urem i32 %23, 31
  %25 = getelementptr inbounds nuw i32, ptr @history, i32 %24
  %26 = load i32, ptr %25, align 4
  %27 = add i32 %26, %22
  store i32 %27, ptr %25, align 4
  %28 = add i32 %19, 1
  %29 = icmp eq i32 %28, 31
  %30 = select i1 %29, i32 0, i32 %28
  %31 = add nuw nsw i32 %20, 1
  %32 = icmp eq i32 %31, 310
  br i1 %32, label %17, label %18
}

define weak dso_local range(i32 0, -2147483648) i32 @rand() local_unnamed_addr #3 {
  %1 = load i1, ptr @seeded, align 1
  br i1 %1, label %2, label %5

2:
  %3 = load i32, ptr @oldest, align 4
  br label %33

4:
  store i1 true, ptr @seeded, align 1
  br label %18

5:
  %6 = phi i32 [ %16, %5 ], [ 0, %0 ]
  %7 = phi i32 [ %15, %5 ], [ 1, %0 ]
  %8 = getelementptr inbounds nuw i32, ptr @history, i32 %6
  store i32 %7, ptr %8, align 4
  %9 = sext i32 %7 to i64
  %10 = mul nsw i64 %9, 16807
  %11 = srem i64 %10, 2147483647
  %12 = trunc nsw i64 %11 to i32
  %13 = icmp slt i32 %12, 0
  %14 = add nsw i32 %12, 2147483647
  %15 = select i1 %13, i32 %14, i32 %12
  %16 = add nuw nsw i32 %6, 1
  %17 = icmp eq i32 %16, 31
  br i1 %17, label %4, label %5

18:
  %19 = phi i32 [ 0, %4 ], [ %30, %18 ]
  %20 = phi i32 [ 0, %4 ], [ %31, %18 ]
  %21 = getelementptr inbounds nuw i32, ptr @history, i32 %19
  %22 = load i32, ptr %21, align 4
  %23 = add nuw nsw i32 %19, 3
  %24 = urem i32 %23, 31
  %25 = getelementptr inbounds nuw i32, ptr @history, i32 %24
  %26 = load i32, ptr %25, align 4
  %27 = add i32 %26, %22
  store i32 %27, ptr %25, align 4
  %28 = add i32 %19, 1
  %29 = icmp eq i32 %28, 31
  %30 = select i1 %29, i32 0, i32 %28
  %31 = add nuw nsw i32 %20, 1
  %32 = icmp eq i32 %31, 310
  br i1 %32, label %33, label %18

33:
  %34 = phi i32 [ %3, %2 ], [ %30, %18 ]
  %35 = getelementptr inbounds nuw i32, ptr @history, i32 %34
  %36 = load i32, ptr %35, align 4
  %37 = add i32 %34, 3
  %38 = urem i32 %37, 31
  %39 = getelementptr inbounds nuw i32, ptr @history, i32 %38
  %40 = load i32, ptr %39, align 4
  %41 = add i32 %40, %36
  store i32 %41, ptr %39, align 4
  %42 = add i32 %34, 1
  %43 = urem i32 %42, 31
  store i32 %43, ptr @oldest, align 4
  %44 = lshr i32 %41, 1
  ret i32 %44
}

define weak dso_local ptr @getenv(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @strlen(ptr noundef %0) #9
  %3 = load ptr, ptr @environ, align 4
  %4 = icmp eq ptr %3, null
  br i1 %4, label %24, label %5

5:
  %6 = load ptr, ptr %3, align 4
  %7 = icmp eq ptr %6, null
  br i1 %7, label %24, label %8

8:
  %9 = phi ptr [ %20, %18 ], [ %6, %5 ]
  %10 = phi ptr [ %19, %18 ], [ %3, %5 ]
  %11 = tail call i32 @strncmp(ptr noundef nonnull %9, ptr noundef %0, i32 noundef %2) #9
  %12 = icmp eq i32 %11, 0
  br i1 %12, label %13, label %18

13:
  %14 = load ptr, ptr %10, align 4
  %15 = getelementptr inbounds nuw i8, ptr %14, i32 %2
  %16 = load i8, ptr %15, align 1
  %17 = icmp eq i8 %16, 61
  br i1 %17, label %22, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %10, i32 4
  %20 = load ptr, ptr %19, align 4
  %21 = icmp eq ptr %20, null
  br i1 %21, label %24, label %8

22:
  %23 = getelementptr inbounds nuw i8, ptr %15, i32 1
  br label %24

24:
  %25 = phi ptr [ %23, %22 ], [ null, %1 ], [ null, %5 ], [ null, %18 ]
  ret ptr %25
}

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #2

declare dso_local i32 @strncmp(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

define weak dso_local range(i32 0, 33) i32 @ffs(i32 noundef %0) local_unnamed_addr #4 {
  %2 = tail call range(i32 0, 33) i32 @llvm.cttz.i32(i32 %0, i1 true)
  %3 = add nuw nsw i32 %2, 1
  %4 = icmp eq i32 %0, 0
  %5 = select i1 %4, i32 0, i32 %3
  ret i32 %5
}

declare i32 @llvm.cttz.i32(i32, i1 immarg) #5

define weak dso_local noundef range(i32 0, -2147483647) i32 @abs(i32 noundef %0) local_unnamed_addr #4 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}

define weak dso_local noundef range(i32 0, -2147483647) i32 @labs(i32 noundef %0) local_unnamed_addr #4 {
  %2 = tail call i32 @llvm.abs.i32(i32 %0, i1 false)
  ret i32 %2
}

define weak dso_local noundef range(i64 0, -9223372036854775807) i64 @llabs(i64 noundef %0) local_unnamed_addr #4 {
  %2 = tail call i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}

define weak dso_local noundef range(i64 0, -9223372036854775807) i64 @imaxabs(i64 noundef %0) local_unnamed_addr #4 {
  %2 = tail call noundef range(i64 0, -9223372036854775807) i64 @llvm.abs.i64(i64 %0, i1 false)
  ret i64 %2
}

define weak dso_local [2 x i32] @div(i32 noundef %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = sdiv i32 %0, %1
  %4 = mul i32 %3, %1
  %5 = sub i32 %0, %4
  %6 = insertvalue [2 x i32] poison, i32 %3, 0
  %7 = insertvalue [2 x i32] %6, i32 %5, 1
  ret [2 x i32] %7
}

define weak dso_local [2 x i32] @ldiv(i32 noundef %0, i32 noundef %1) local_unnamed_addr #4 {
  %3 = sdiv i32 %0, %1
  %4 = mul i32 %3, %1
  %5 = sub i32 %0, %4
  %6 = insertvalue [2 x i32] poison, i32 %3, 0
  %7 = insertvalue [2 x i32] %6, i32 %5, 1
  ret [2 x i32] %7
}

define weak dso_local void @lldiv(ptr dead_on_unwind noalias writable writeonly sret(%struct.lldiv_t) align 8 captures(none) initializes((0, 16)) %0, i64 noundef %1, i64 noundef %2) local_unnamed_addr #6 {
  %4 = sdiv i64 %1, %2
  store i64 %4, ptr %0, align 8
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 8
  %6 = mul i64 %4, %2
  %7 = sub i64 %1, %6
  store i64 %7, ptr %5, align 8
  ret void
}

declare dso_local ptr @mempcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare i32 @llvm.umax.i32(i32, i32) #7

declare i32 @llvm.abs.i32(i32, i1 immarg) #8

declare i64 @llvm.abs.i64(i64, i1 immarg) #8

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, argmem: none, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { mustprogress nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #7 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #8 = { nocallback nofree nosync nounwind speculatable willreturn memory(none) }
attributes #9 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #10 = { nobuiltin noimplicitfloat "no-builtins" }

