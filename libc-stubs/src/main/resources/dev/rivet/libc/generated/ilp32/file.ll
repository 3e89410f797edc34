; Generated from file.c by libc-stubs/generate. Do not edit.
source_filename = "file.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@__newest_file = external dso_local local_unnamed_addr global ptr, align 4

@fopen64 = weak dso_local alias ptr (ptr, ptr), ptr @fopen

define weak dso_local ptr @fdopen(i32 noundef %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call ptr @malloc(i32 noundef 4140) #5
  %4 = icmp eq ptr %3, null
  br i1 %4, label %42, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 44
  %7 = load ptr, ptr @__newest_file, align 4
  tail call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(13) %3, i8 0, i32 13, i1 false)
  %8 = getelementptr inbounds nuw i8, ptr %3, i32 13
  store i8 1, ptr %8, align 1
  %9 = getelementptr inbounds nuw i8, ptr %3, i32 14
  store i16 0, ptr %9, align 2
  %10 = getelementptr inbounds nuw i8, ptr %3, i32 16
  store ptr %6, ptr %10, align 4
  %11 = getelementptr inbounds nuw i8, ptr %3, i32 20
  tail call void @llvm.memset.p0.i32(ptr noundef nonnull align 4 dereferenceable(12) %11, i8 0, i32 12, i1 false)
  %12 = getelementptr inbounds nuw i8, ptr %3, i32 32
  store ptr %7, ptr %12, align 4
  %13 = tail call ptr @strchr(ptr noundef %1, i32 noundef 43) #5
  %14 = icmp eq ptr %13, null
  store i32 %0, ptr %3, align 4
  %15 = getelementptr inbounds nuw i8, ptr %3, i32 4
  store i32 -1, ptr %15, align 4
  br i1 %14, label %18, label %16

16:
  %17 = getelementptr inbounds nuw i8, ptr %3, i32 8
  store i8 1, ptr %17, align 4
  br label %25

18:
  %19 = load i8, ptr %1, align 1
  %20 = icmp eq i8 %19, 114
  %21 = getelementptr inbounds nuw i8, ptr %3, i32 8
  %22 = zext i1 %20 to i8
  store i8 %22, ptr %21, align 4
  %23 = load i8, ptr %1, align 1
  %24 = icmp ne i8 %23, 114
  br label %25

25:
  %26 = phi i1 [ true, %16 ], [ %20, %18 ]
  %27 = phi i1 [ true, %16 ], [ %24, %18 ]
  %28 = getelementptr inbounds nuw i8, ptr %3, i32 9
  %29 = zext i1 %27 to i8
  store i8 %29, ptr %28, align 1
  %30 = load i8, ptr %1, align 1
  %31 = icmp eq i8 %30, 97
  %32 = getelementptr inbounds nuw i8, ptr %3, i32 10
  %33 = zext i1 %31 to i8
  store i8 %33, ptr %32, align 2
  %34 = getelementptr inbounds nuw i8, ptr %3, i32 24
  store ptr null, ptr %34, align 4
  store ptr null, ptr %11, align 4
  %35 = xor i1 %31, true
  %36 = select i1 %26, i1 true, i1 %35
  br i1 %36, label %39, label %37

37:
  %38 = tail call i64 @lseek(i32 noundef %0, i64 noundef 0, i32 noundef 2) #5
  br label %39

39:
  %40 = getelementptr inbounds nuw i8, ptr %3, i32 12
  store i8 0, ptr %40, align 4
  %41 = getelementptr inbounds nuw i8, ptr %3, i32 11
  store i8 0, ptr %41, align 1
  store ptr %3, ptr @__newest_file, align 4
  br label %42

42:
  ret ptr %3
}

declare dso_local ptr @malloc(i32 noundef) local_unnamed_addr #1

define weak dso_local ptr @fopen(ptr noundef %0, ptr noundef %1) #0 {
  %3 = tail call ptr @strchr(ptr noundef %1, i32 noundef 43) #5
  %4 = icmp eq ptr %3, null
  %5 = load i8, ptr %1, align 1
  %6 = icmp ne i8 %5, 114
  %7 = zext i1 %6 to i32
  %8 = select i1 %4, i32 %7, i32 2
  switch i8 %5, label %13 [
    i8 119, label %9
    i8 97, label %11
    i8 114, label %15
  ]

9:
  %10 = or disjoint i32 %8, 576
  br label %15

11:
  %12 = or disjoint i32 %8, 1088
  br label %15

13:
  %14 = tail call ptr @__errno_location() #5
  store i32 22, ptr %14, align 4
  br label %28

15:
  %16 = phi i32 [ %10, %9 ], [ %12, %11 ], [ %8, %2 ]
  %17 = tail call ptr @strchr(ptr noundef nonnull %1, i32 noundef 120) #5
  %18 = icmp eq ptr %17, null
  %19 = select i1 %18, i32 0, i32 128
  %20 = or i32 %19, %16
  %21 = tail call i32 (ptr, i32, ...) @open(ptr noundef %0, i32 noundef %20, i32 noundef 438) #5
  %22 = icmp slt i32 %21, 0
  br i1 %22, label %28, label %23

23:
  %24 = tail call ptr @fdopen(i32 noundef %21, ptr noundef nonnull %1) #6
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %28

26:
  %27 = tail call i32 @close(i32 noundef %21) #5
  br label %28

28:
  %29 = phi ptr [ null, %15 ], [ null, %26 ], [ %24, %23 ], [ null, %13 ]
  ret ptr %29
}

declare dso_local i32 @close(i32 noundef) local_unnamed_addr #1

define weak dso_local noundef ptr @freopen(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @fflush(ptr noundef %2) #5
  %5 = icmp eq ptr %0, null
  %6 = load i32, ptr %2, align 4
  br i1 %5, label %7, label %38

7:
  %8 = tail call ptr @strchr(ptr noundef %1, i32 noundef 43) #5
  %9 = icmp eq ptr %8, null
  store i32 %6, ptr %2, align 4
  %10 = getelementptr inbounds nuw i8, ptr %2, i32 4
  store i32 -1, ptr %10, align 4
  br i1 %9, label %13, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store i8 1, ptr %12, align 4
  br label %20

13:
  %14 = load i8, ptr %1, align 1
  %15 = icmp eq i8 %14, 114
  %16 = getelementptr inbounds nuw i8, ptr %2, i32 8
  %17 = zext i1 %15 to i8
  store i8 %17, ptr %16, align 4
  %18 = load i8, ptr %1, align 1
  %19 = icmp ne i8 %18, 114
  br label %20

20:
  %21 = phi i1 [ true, %11 ], [ %15, %13 ]
  %22 = phi i1 [ true, %11 ], [ %19, %13 ]
  %23 = getelementptr inbounds nuw i8, ptr %2, i32 9
  %24 = zext i1 %22 to i8
  store i8 %24, ptr %23, align 1
  %25 = load i8, ptr %1, align 1
  %26 = icmp eq i8 %25, 97
  %27 = getelementptr inbounds nuw i8, ptr %2, i32 10
  %28 = zext i1 %26 to i8
  store i8 %28, ptr %27, align 2
  %29 = getelementptr inbounds nuw i8, ptr %2, i32 24
  store ptr null, ptr %29, align 4
  %30 = getelementptr inbounds nuw i8, ptr %2, i32 20
  store ptr null, ptr %30, align 4
  %31 = xor i1 %26, true
  %32 = select i1 %21, i1 true, i1 %31
  br i1 %32, label %35, label %33

33:
  %34 = tail call i64 @lseek(i32 noundef %6, i64 noundef 0, i32 noundef 2) #5
  br label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %2, i32 12
  store i8 0, ptr %36, align 4
  %37 = getelementptr inbounds nuw i8, ptr %2, i32 11
  store i8 0, ptr %37, align 1
  br label %91

38:
  %39 = tail call i32 @close(i32 noundef %6) #5
  %40 = tail call ptr @strchr(ptr noundef %1, i32 noundef 43) #5
  %41 = icmp eq ptr %40, null
  %42 = load i8, ptr %1, align 1
  %43 = icmp ne i8 %42, 114
  %44 = zext i1 %43 to i32
  %45 = select i1 %41, i32 %44, i32 2
  switch i8 %42, label %50 [
    i8 119, label %46
    i8 97, label %48
    i8 114, label %52
  ]

46:
  %47 = or disjoint i32 %45, 576
  br label %52

48:
  %49 = or disjoint i32 %45, 1088
  br label %52

50:
  %51 = tail call ptr @__errno_location() #5
  store i32 22, ptr %51, align 4
  store i32 -1, ptr %2, align 4
  br label %91

52:
  %53 = phi i32 [ %47, %46 ], [ %49, %48 ], [ %45, %38 ]
  %54 = tail call ptr @strchr(ptr noundef nonnull %1, i32 noundef 120) #5
  %55 = icmp eq ptr %54, null
  %56 = select i1 %55, i32 0, i32 128
  %57 = or i32 %56, %53
  %58 = tail call i32 (ptr, i32, ...) @open(ptr noundef nonnull %0, i32 noundef %57, i32 noundef 438) #5
  store i32 %58, ptr %2, align 4
  %59 = icmp slt i32 %58, 0
  br i1 %59, label %91, label %60

60:
  %61 = tail call ptr @strchr(ptr noundef nonnull %1, i32 noundef 43) #5
  %62 = icmp eq ptr %61, null
  store i32 %58, ptr %2, align 4
  %63 = getelementptr inbounds nuw i8, ptr %2, i32 4
  store i32 -1, ptr %63, align 4
  br i1 %62, label %66, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store i8 1, ptr %65, align 4
  br label %73

66:
  %67 = load i8, ptr %1, align 1
  %68 = icmp eq i8 %67, 114
  %69 = getelementptr inbounds nuw i8, ptr %2, i32 8
  %70 = zext i1 %68 to i8
  store i8 %70, ptr %69, align 4
  %71 = load i8, ptr %1, align 1
  %72 = icmp ne i8 %71, 114
  br label %73

73:
  %74 = phi i1 [ true, %64 ], [ %68, %66 ]
  %75 = phi i1 [ true, %64 ], [ %72, %66 ]
  %76 = getelementptr inbounds nuw i8, ptr %2, i32 9
  %77 = zext i1 %75 to i8
  store i8 %77, ptr %76, align 1
  %78 = load i8, ptr %1, align 1
  %79 = icmp eq i8 %78, 97
  %80 = getelementptr inbounds nuw i8, ptr %2, i32 10
  %81 = zext i1 %79 to i8
  store i8 %81, ptr %80, align 2
  %82 = getelementptr inbounds nuw i8, ptr %2, i32 24
  store ptr null, ptr %82, align 4
  %83 = getelementptr inbounds nuw i8, ptr %2, i32 20
  store ptr null, ptr %83, align 4
  %84 = xor i1 %79, true
  %85 = select i1 %74, i1 true, i1 %84
  br i1 %85, label %88, label %86

86:
  %87 = tail call i64 @lseek(i32 noundef %58, i64 noundef 0, i32 noundef 2) #5
  br label %88

88:
  %89 = getelementptr inbounds nuw i8, ptr %2, i32 12
  store i8 0, ptr %89, align 4
  %90 = getelementptr inbounds nuw i8, ptr %2, i32 11
  store i8 0, ptr %90, align 1
  br label %91

91:
  %92 = phi ptr [ %2, %35 ], [ %2, %88 ], [ null, %52 ], [ null, %50 ]
  ret ptr %92
}

declare dso_local i32 @fflush(ptr noundef) local_unnamed_addr #1

define weak dso_local i32 @fclose(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @fflush(ptr noundef %0) #5
  %3 = load i32, ptr %0, align 4
  %4 = tail call i32 @close(i32 noundef %3) #5
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 9
  store i8 0, ptr %5, align 1
  %6 = getelementptr inbounds nuw i8, ptr %0, i32 8
  store i8 0, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 13
  %8 = load i8, ptr %7, align 1
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %10, label %18

10:
  %11 = phi ptr [ %14, %10 ], [ @__newest_file, %1 ]
  %12 = load ptr, ptr %11, align 4
  %13 = icmp eq ptr %12, %0
  %14 = getelementptr inbounds nuw i8, ptr %12, i32 32
  br i1 %13, label %15, label %10

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 32
  %17 = load ptr, ptr %16, align 4
  store ptr %17, ptr %11, align 4
  tail call void @free(ptr noundef nonnull %0) #5
  br label %18

18:
  %19 = or i32 %4, %2
  ret i32 %19
}

declare dso_local void @free(ptr noundef) local_unnamed_addr #1

define weak dso_local range(i32 -1, 1) i32 @fgetpos(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) initializes((0, 8)) %1) local_unnamed_addr #0 {
  %3 = load i32, ptr %0, align 4
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 10
  %5 = load i8, ptr %4, align 2
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %12

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %9 = load i32, ptr %8, align 4
  %10 = icmp eq i32 %9, 0
  %11 = select i1 %10, i32 1, i32 2
  br label %12

12:
  %13 = phi i32 [ 1, %2 ], [ %11, %7 ]
  %14 = tail call i64 @lseek(i32 noundef %3, i64 noundef 0, i32 noundef %13) #5
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %16 = load i32, ptr %15, align 4
  %17 = zext i32 %16 to i64
  %18 = add nsw i64 %14, %17
  %19 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %20 = load ptr, ptr %19, align 4
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %22 = load ptr, ptr %21, align 4
  %23 = ptrtoint ptr %20 to i32
  %24 = ptrtoint ptr %22 to i32
  %25 = sub i32 %23, %24
  %26 = sext i32 %25 to i64
  %27 = sub i64 %18, %26
  store i64 %27, ptr %1, align 8
  %28 = ashr i64 %14, 63
  %29 = trunc nsw i64 %28 to i32
  ret i32 %29
}

declare dso_local i64 @lseek(i32 noundef, i64 noundef, i32 noundef) local_unnamed_addr #1

define weak dso_local range(i32 -1, 1) i32 @fsetpos(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load i64, ptr %1, align 8
  %4 = tail call i32 @fflush(ptr noundef %0) #5
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %15

6:
  %7 = load i32, ptr %0, align 4
  %8 = tail call i64 @lseek(i32 noundef %7, i64 noundef %3, i32 noundef 0) #5
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %15, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %12 = load ptr, ptr %11, align 4
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 20
  store ptr %12, ptr %13, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 11
  store i8 0, ptr %14, align 1
  br label %15

15:
  %16 = phi i32 [ 0, %10 ], [ -1, %6 ], [ -1, %2 ]
  ret i32 %16
}

define weak dso_local range(i32 -1, 1) i32 @fseek(ptr noundef %0, i32 noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = tail call i32 @fflush(ptr noundef %0) #5
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %16

6:
  %7 = sext i32 %1 to i64
  %8 = load i32, ptr %0, align 4
  %9 = tail call i64 @lseek(i32 noundef %8, i64 noundef %7, i32 noundef %2) #5
  %10 = icmp slt i64 %9, 0
  br i1 %10, label %16, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %13 = load ptr, ptr %12, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 20
  store ptr %13, ptr %14, align 4
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 11
  store i8 0, ptr %15, align 1
  br label %16

16:
  %17 = phi i32 [ 0, %11 ], [ -1, %6 ], [ -1, %3 ]
  ret i32 %17
}

define weak dso_local i32 @ftell(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load i32, ptr %0, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 10
  %4 = load i8, ptr %3, align 2
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %11

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %8 = load i32, ptr %7, align 4
  %9 = icmp eq i32 %8, 0
  %10 = select i1 %9, i32 1, i32 2
  br label %11

11:
  %12 = phi i32 [ 1, %1 ], [ %10, %6 ]
  %13 = tail call i64 @lseek(i32 noundef %2, i64 noundef 0, i32 noundef %12) #5
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %15 = load i32, ptr %14, align 4
  %16 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %17 = load ptr, ptr %16, align 4
  %18 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %19 = load ptr, ptr %18, align 4
  %20 = ptrtoint ptr %17 to i32
  %21 = ptrtoint ptr %19 to i32
  %22 = icmp sgt i64 %13, -1
  %23 = trunc i64 %13 to i32
  %24 = add i32 %15, %23
  %25 = sub i32 %24, %20
  %26 = add i32 %25, %21
  %27 = select i1 %22, i32 %26, i32 -1
  ret i32 %27
}

define weak dso_local void @rewind(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call i32 @fflush(ptr noundef %0) #5
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %12

4:
  %5 = load i32, ptr %0, align 4
  %6 = tail call i64 @lseek(i32 noundef %5, i64 noundef 0, i32 noundef 0) #5
  %7 = icmp slt i64 %6, 0
  br i1 %7, label %12, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %10 = load ptr, ptr %9, align 4
  %11 = getelementptr inbounds nuw i8, ptr %0, i32 20
  store ptr %10, ptr %11, align 4
  br label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store i8 0, ptr %13, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i32 11
  store i8 0, ptr %14, align 1
  ret void
}

define weak dso_local void @clearerr(ptr noundef writeonly captures(none) initializes((11, 13)) %0) local_unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store i8 0, ptr %2, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i32 11
  store i8 0, ptr %3, align 1
  ret void
}

define weak dso_local range(i32 -1, 1) i32 @setvbuf(ptr noundef writeonly captures(none) %0, ptr noundef readnone captures(none) %1, i32 noundef %2, i32 noundef %3) local_unnamed_addr #2 {
  %5 = icmp ugt i32 %2, 2
  br i1 %5, label %8, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store i32 %2, ptr %7, align 4
  br label %8

8:
  %9 = phi i32 [ 0, %6 ], [ -1, %4 ]
  ret i32 %9
}

define weak dso_local void @setbuf(ptr noundef writeonly captures(none) initializes((4, 8)) %0, ptr noundef readnone captures(address_is_null) %1) local_unnamed_addr #2 {
  %3 = icmp eq ptr %1, null
  %4 = select i1 %3, i32 2, i32 0
  %5 = getelementptr inbounds nuw i8, ptr %0, i32 4
  store i32 %4, ptr %5, align 4
  ret void
}

define weak dso_local range(i32 0, 2) i32 @feof(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 11
  %3 = load i8, ptr %2, align 1
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}

define weak dso_local range(i32 0, 2) i32 @ferror(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 12
  %3 = load i8, ptr %2, align 4
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}

define weak dso_local i32 @fileno(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = load i32, ptr %0, align 4
  ret i32 %2
}

declare dso_local ptr @strchr(ptr noundef, i32 noundef) local_unnamed_addr #1

declare dso_local ptr @__errno_location() local_unnamed_addr #1

declare dso_local i32 @open(ptr noundef, i32 noundef, ...) local_unnamed_addr #1

declare void @llvm.memset.p0.i32(ptr writeonly captures(none), i8, i32, i1 immarg) #4

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nocallback nofree nounwind willreturn memory(argmem: write) }
attributes #5 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #6 = { nobuiltin noimplicitfloat "no-builtins" }

