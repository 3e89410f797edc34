; Generated from file.c by libc-stubs/generate. Do not edit.
source_filename = "file.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

@__newest_file = external dso_local local_unnamed_addr global ptr, align 8

@fopen64 = weak dso_local alias ptr (ptr, ptr), ptr @fopen

define weak dso_local ptr @fdopen(i32 noundef signext %0, ptr noundef %1) local_unnamed_addr #0 {
  %3 = tail call ptr @malloc(i64 noundef 4160) #4
  %4 = icmp eq ptr %3, null
  br i1 %4, label %42, label %5

5:
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 64
  %7 = load ptr, ptr @__newest_file, align 8
  store i32 0, ptr %3, align 8
  %8 = getelementptr inbounds nuw i8, ptr %3, i64 4
  store i32 0, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i8 0, ptr %9, align 8
  %10 = getelementptr inbounds nuw i8, ptr %3, i64 9
  store i8 0, ptr %10, align 1
  %11 = getelementptr inbounds nuw i8, ptr %3, i64 10
  store i8 0, ptr %11, align 2
  %12 = getelementptr inbounds nuw i8, ptr %3, i64 11
  store i8 0, ptr %12, align 1
  %13 = getelementptr inbounds nuw i8, ptr %3, i64 12
  store i8 0, ptr %13, align 4
  %14 = getelementptr inbounds nuw i8, ptr %3, i64 13
  store i8 1, ptr %14, align 1
  %15 = getelementptr inbounds nuw i8, ptr %3, i64 14
  store i16 0, ptr %15, align 2
  %16 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store ptr %6, ptr %16, align 8
  %17 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store ptr null, ptr %17, align 8
  %18 = getelementptr inbounds nuw i8, ptr %3, i64 32
  store ptr null, ptr %18, align 8
  %19 = getelementptr inbounds nuw i8, ptr %3, i64 40
  store i64 0, ptr %19, align 8
  %20 = getelementptr inbounds nuw i8, ptr %3, i64 48
  store ptr %7, ptr %20, align 8
  %21 = tail call ptr @strchr(ptr noundef %1, i32 noundef signext 43) #4
  %22 = icmp eq ptr %21, null
  store i32 %0, ptr %3, align 8
  store i32 -1, ptr %8, align 4
  br i1 %22, label %24, label %23

23:
  store i8 1, ptr %9, align 8
  br label %30

24:
  %25 = load i8, ptr %1, align 1
  %26 = icmp eq i8 %25, 114
  %27 = zext i1 %26 to i8
  store i8 %27, ptr %9, align 8
  %28 = load i8, ptr %1, align 1
  %29 = icmp ne i8 %28, 114
  br label %30

30:
  %31 = phi i1 [ true, %23 ], [ %26, %24 ]
  %32 = phi i1 [ true, %23 ], [ %29, %24 ]
  %33 = zext i1 %32 to i8
  store i8 %33, ptr %10, align 1
  %34 = load i8, ptr %1, align 1
  %35 = icmp eq i8 %34, 97
  %36 = zext i1 %35 to i8
  store i8 %36, ptr %11, align 2
  store ptr null, ptr %18, align 8
  store ptr null, ptr %17, align 8
  %37 = xor i1 %35, true
  %38 = select i1 %31, i1 true, i1 %37
  br i1 %38, label %41, label %39

39:
  %40 = tail call i64 @lseek(i32 noundef signext %0, i64 noundef 0, i32 noundef signext 2) #4
  br label %41

41:
  store i8 0, ptr %13, align 4
  store i8 0, ptr %12, align 1
  store ptr %3, ptr @__newest_file, align 8
  br label %42

42:
  ret ptr %3
}

declare dso_local ptr @malloc(i64 noundef) local_unnamed_addr #1

define weak dso_local ptr @fopen(ptr noundef %0, ptr noundef %1) #0 {
  %3 = tail call ptr @strchr(ptr noundef %1, i32 noundef signext 43) #4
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
  %14 = tail call ptr @__errno_location() #4
  store i32 22, ptr %14, align 4
  br label %28

15:
  %16 = phi i32 [ %10, %9 ], [ %12, %11 ], [ %8, %2 ]
  %17 = tail call ptr @strchr(ptr noundef nonnull %1, i32 noundef signext 120) #4
  %18 = icmp eq ptr %17, null
  %19 = select i1 %18, i32 0, i32 128
  %20 = or i32 %19, %16
  %21 = tail call signext i32 (ptr, i32, ...) @open(ptr noundef %0, i32 noundef signext %20, i32 noundef signext 438) #4
  %22 = icmp slt i32 %21, 0
  br i1 %22, label %28, label %23

23:
  %24 = tail call ptr @fdopen(i32 noundef signext %21, ptr noundef nonnull %1) #5
  %25 = icmp eq ptr %24, null
  br i1 %25, label %26, label %28

26:
  %27 = tail call signext i32 @close(i32 noundef signext %21) #4
  br label %28

28:
  %29 = phi ptr [ null, %15 ], [ null, %26 ], [ %24, %23 ], [ null, %13 ]
  ret ptr %29
}

declare dso_local signext i32 @close(i32 noundef signext) local_unnamed_addr #1

define weak dso_local noundef ptr @freopen(ptr noundef %0, ptr noundef %1, ptr noundef %2) local_unnamed_addr #0 {
  %4 = tail call signext i32 @fflush(ptr noundef %2) #4
  %5 = icmp eq ptr %0, null
  %6 = load i32, ptr %2, align 8
  br i1 %5, label %7, label %38

7:
  %8 = tail call ptr @strchr(ptr noundef %1, i32 noundef signext 43) #4
  %9 = icmp eq ptr %8, null
  store i32 %6, ptr %2, align 8
  %10 = getelementptr inbounds nuw i8, ptr %2, i64 4
  store i32 -1, ptr %10, align 4
  br i1 %9, label %13, label %11

11:
  %12 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i8 1, ptr %12, align 8
  br label %20

13:
  %14 = load i8, ptr %1, align 1
  %15 = icmp eq i8 %14, 114
  %16 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %17 = zext i1 %15 to i8
  store i8 %17, ptr %16, align 8
  %18 = load i8, ptr %1, align 1
  %19 = icmp ne i8 %18, 114
  br label %20

20:
  %21 = phi i1 [ true, %11 ], [ %15, %13 ]
  %22 = phi i1 [ true, %11 ], [ %19, %13 ]
  %23 = getelementptr inbounds nuw i8, ptr %2, i64 9
  %24 = zext i1 %22 to i8
  store i8 %24, ptr %23, align 1
  %25 = load i8, ptr %1, align 1
  %26 = icmp eq i8 %25, 97
  %27 = getelementptr inbounds nuw i8, ptr %2, i64 10
  %28 = zext i1 %26 to i8
  store i8 %28, ptr %27, align 2
  %29 = getelementptr inbounds nuw i8, ptr %2, i64 32
  store ptr null, ptr %29, align 8
  %30 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store ptr null, ptr %30, align 8
  %31 = xor i1 %26, true
  %32 = select i1 %21, i1 true, i1 %31
  br i1 %32, label %35, label %33

33:
  %34 = tail call i64 @lseek(i32 noundef signext %6, i64 noundef 0, i32 noundef signext 2) #4
  br label %35

35:
  %36 = getelementptr inbounds nuw i8, ptr %2, i64 12
  store i8 0, ptr %36, align 4
  %37 = getelementptr inbounds nuw i8, ptr %2, i64 11
  store i8 0, ptr %37, align 1
  br label %91

38:
  %39 = tail call signext i32 @close(i32 noundef signext %6) #4
  %40 = tail call ptr @strchr(ptr noundef %1, i32 noundef signext 43) #4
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
  %51 = tail call ptr @__errno_location() #4
  store i32 22, ptr %51, align 4
  store i32 -1, ptr %2, align 8
  br label %91

52:
  %53 = phi i32 [ %47, %46 ], [ %49, %48 ], [ %45, %38 ]
  %54 = tail call ptr @strchr(ptr noundef nonnull %1, i32 noundef signext 120) #4
  %55 = icmp eq ptr %54, null
  %56 = select i1 %55, i32 0, i32 128
  %57 = or i32 %56, %53
  %58 = tail call signext i32 (ptr, i32, ...) @open(ptr noundef nonnull %0, i32 noundef signext %57, i32 noundef signext 438) #4
  store i32 %58, ptr %2, align 8
  %59 = icmp slt i32 %58, 0
  br i1 %59, label %91, label %60

60:
  %61 = tail call ptr @strchr(ptr noundef nonnull %1, i32 noundef signext 43) #4
  %62 = icmp eq ptr %61, null
  store i32 %58, ptr %2, align 8
  %63 = getelementptr inbounds nuw i8, ptr %2, i64 4
  store i32 -1, ptr %63, align 4
  br i1 %62, label %66, label %64

64:
  %65 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store i8 1, ptr %65, align 8
  br label %73

66:
  %67 = load i8, ptr %1, align 1
  %68 = icmp eq i8 %67, 114
  %69 = getelementptr inbounds nuw i8, ptr %2, i64 8
  %70 = zext i1 %68 to i8
  store i8 %70, ptr %69, align 8
  %71 = load i8, ptr %1, align 1
  %72 = icmp ne i8 %71, 114
  br label %73

73:
  %74 = phi i1 [ true, %64 ], [ %68, %66 ]
  %75 = phi i1 [ true, %64 ], [ %72, %66 ]
  %76 = getelementptr inbounds nuw i8, ptr %2, i64 9
  %77 = zext i1 %75 to i8
  store i8 %77, ptr %76, align 1
  %78 = load i8, ptr %1, align 1
  %79 = icmp eq i8 %78, 97
  %80 = getelementptr inbounds nuw i8, ptr %2, i64 10
  %81 = zext i1 %79 to i8
  store i8 %81, ptr %80, align 2
  %82 = getelementptr inbounds nuw i8, ptr %2, i64 32
  store ptr null, ptr %82, align 8
  %83 = getelementptr inbounds nuw i8, ptr %2, i64 24
  store ptr null, ptr %83, align 8
  %84 = xor i1 %79, true
  %85 = select i1 %74, i1 true, i1 %84
  br i1 %85, label %88, label %86

86:
  %87 = tail call i64 @lseek(i32 noundef signext %58, i64 noundef 0, i32 noundef signext 2) #4
  br label %88

88:
  %89 = getelementptr inbounds nuw i8, ptr %2, i64 12
  store i8 0, ptr %89, align 4
  %90 = getelementptr inbounds nuw i8, ptr %2, i64 11
  store i8 0, ptr %90, align 1
  br label %91

91:
  %92 = phi ptr [ %2, %35 ], [ %2, %88 ], [ null, %52 ], [ null, %50 ]
  ret ptr %92
}

declare dso_local signext i32 @fflush(ptr noundef) local_unnamed_addr #1

define weak dso_local signext i32 @fclose(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call signext i32 @fflush(ptr noundef %0) #4
  %3 = load i32, ptr %0, align 8
  %4 = tail call signext i32 @close(i32 noundef signext %3) #4
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 9
  store i8 0, ptr %5, align 1
  %6 = getelementptr inbounds nuw i8, ptr %0, i64 8
  store i8 0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 13
  %8 = load i8, ptr %7, align 1
  %9 = trunc nuw i8 %8 to i1
  br i1 %9, label %10, label %18

10:
  %11 = phi ptr [ %14, %10 ], [ @__newest_file, %1 ]
  %12 = load ptr, ptr %11, align 8
  %13 = icmp eq ptr %12, %0
  %14 = getelementptr inbounds nuw i8, ptr %12, i64 48
  br i1 %13, label %15, label %10

15:
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 48
  %17 = load ptr, ptr %16, align 8
  store ptr %17, ptr %11, align 8
  tail call void @free(ptr noundef nonnull %0) #4
  br label %18

18:
  %19 = or i32 %4, %2
  ret i32 %19
}

declare dso_local void @free(ptr noundef) local_unnamed_addr #1

define weak dso_local signext range(i32 -1, 1) i32 @fgetpos(ptr noundef readonly captures(none) %0, ptr noundef writeonly captures(none) initializes((0, 8)) %1) local_unnamed_addr #0 {
  %3 = load i32, ptr %0, align 8
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 10
  %5 = load i8, ptr %4, align 2
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %7, label %12

7:
  %8 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %9 = load i64, ptr %8, align 8
  %10 = icmp eq i64 %9, 0
  %11 = select i1 %10, i32 1, i32 2
  br label %12

12:
  %13 = phi i32 [ 1, %2 ], [ %11, %7 ]
  %14 = tail call i64 @lseek(i32 noundef signext %3, i64 noundef 0, i32 noundef signext %13) #4
  %15 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %16 = load i64, ptr %15, align 8
  %17 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %18 = load ptr, ptr %17, align 8
  %19 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %20 = load ptr, ptr %19, align 8
  %21 = ptrtoint ptr %18 to i64
  %22 = ptrtoint ptr %20 to i64
  %23 = add i64 %16, %14
  %24 = sub i64 %23, %21
  %25 = add i64 %24, %22
  store i64 %25, ptr %1, align 8
  %26 = ashr i64 %14, 63
  %27 = trunc nsw i64 %26 to i32
  ret i32 %27
}

declare dso_local i64 @lseek(i32 noundef signext, i64 noundef, i32 noundef signext) local_unnamed_addr #1

define weak dso_local signext range(i32 -1, 1) i32 @fsetpos(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load i64, ptr %1, align 8
  %4 = tail call signext i32 @fflush(ptr noundef %0) #4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %15

6:
  %7 = load i32, ptr %0, align 8
  %8 = tail call i64 @lseek(i32 noundef signext %7, i64 noundef %3, i32 noundef signext 0) #4
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %15, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %12, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 11
  store i8 0, ptr %14, align 1
  br label %15

15:
  %16 = phi i32 [ 0, %10 ], [ -1, %6 ], [ -1, %2 ]
  ret i32 %16
}

define weak dso_local signext range(i32 -1, 1) i32 @fseek(ptr noundef %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #0 {
  %4 = tail call signext i32 @fflush(ptr noundef %0) #4
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %6, label %15

6:
  %7 = load i32, ptr %0, align 8
  %8 = tail call i64 @lseek(i32 noundef signext %7, i64 noundef %1, i32 noundef signext %2) #4
  %9 = icmp slt i64 %8, 0
  br i1 %9, label %15, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %12 = load ptr, ptr %11, align 8
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %12, ptr %13, align 8
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 11
  store i8 0, ptr %14, align 1
  br label %15

15:
  %16 = phi i32 [ 0, %10 ], [ -1, %6 ], [ -1, %3 ]
  ret i32 %16
}

define weak dso_local i64 @ftell(ptr noundef readonly captures(none) %0) local_unnamed_addr #0 {
  %2 = load i32, ptr %0, align 8
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 10
  %4 = load i8, ptr %3, align 2
  %5 = trunc nuw i8 %4 to i1
  br i1 %5, label %6, label %11

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %8 = load i64, ptr %7, align 8
  %9 = icmp eq i64 %8, 0
  %10 = select i1 %9, i32 1, i32 2
  br label %11

11:
  %12 = phi i32 [ 1, %1 ], [ %10, %6 ]
  %13 = tail call i64 @lseek(i32 noundef signext %2, i64 noundef 0, i32 noundef signext %12) #4
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 40
  %15 = load i64, ptr %14, align 8
  %16 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %17 = load ptr, ptr %16, align 8
  %18 = getelementptr inbounds nuw i8, ptr %0, i64 24
  %19 = load ptr, ptr %18, align 8
  %20 = ptrtoint ptr %17 to i64
  %21 = ptrtoint ptr %19 to i64
  %22 = add i64 %15, %13
  %23 = sub i64 %22, %20
  %24 = add i64 %23, %21
  %25 = icmp sgt i64 %13, -1
  %26 = select i1 %25, i64 %24, i64 -1
  ret i64 %26
}

define weak dso_local void @rewind(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call signext i32 @fflush(ptr noundef %0) #4
  %3 = icmp eq i32 %2, 0
  br i1 %3, label %4, label %12

4:
  %5 = load i32, ptr %0, align 8
  %6 = tail call i64 @lseek(i32 noundef signext %5, i64 noundef 0, i32 noundef signext 0) #4
  %7 = icmp slt i64 %6, 0
  br i1 %7, label %12, label %8

8:
  %9 = getelementptr inbounds nuw i8, ptr %0, i64 32
  %10 = load ptr, ptr %9, align 8
  %11 = getelementptr inbounds nuw i8, ptr %0, i64 24
  store ptr %10, ptr %11, align 8
  br label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i8 0, ptr %13, align 4
  %14 = getelementptr inbounds nuw i8, ptr %0, i64 11
  store i8 0, ptr %14, align 1
  ret void
}

define weak dso_local void @clearerr(ptr noundef writeonly captures(none) initializes((11, 13)) %0) local_unnamed_addr #2 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 12
  store i8 0, ptr %2, align 4
  %3 = getelementptr inbounds nuw i8, ptr %0, i64 11
  store i8 0, ptr %3, align 1
  ret void
}

define weak dso_local signext range(i32 -1, 1) i32 @setvbuf(ptr noundef writeonly captures(none) %0, ptr noundef readnone captures(none) %1, i32 noundef signext %2, i64 noundef %3) local_unnamed_addr #2 {
  %5 = icmp ugt i32 %2, 2
  br i1 %5, label %8, label %6

6:
  %7 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 %2, ptr %7, align 4
  br label %8

8:
  %9 = phi i32 [ 0, %6 ], [ -1, %4 ]
  ret i32 %9
}

define weak dso_local void @setbuf(ptr noundef writeonly captures(none) initializes((4, 8)) %0, ptr noundef readnone captures(address_is_null) %1) local_unnamed_addr #2 {
  %3 = icmp eq ptr %1, null
  %4 = select i1 %3, i32 2, i32 0
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 4
  store i32 %4, ptr %5, align 4
  ret void
}

define weak dso_local signext range(i32 0, 2) i32 @feof(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 11
  %3 = load i8, ptr %2, align 1
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}

define weak dso_local signext range(i32 0, 2) i32 @ferror(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 12
  %3 = load i8, ptr %2, align 4
  %4 = zext nneg i8 %3 to i32
  ret i32 %4
}

define weak dso_local signext i32 @fileno(ptr noundef readonly captures(none) %0) local_unnamed_addr #3 {
  %2 = load i32, ptr %0, align 8
  ret i32 %2
}

declare dso_local ptr @strchr(ptr noundef, i32 noundef signext) local_unnamed_addr #1

declare dso_local ptr @__errno_location() local_unnamed_addr #1

declare dso_local signext i32 @open(ptr noundef, i32 noundef signext, ...) local_unnamed_addr #1

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #5 = { nobuiltin noimplicitfloat "no-builtins" }

