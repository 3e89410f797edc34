; Generated from string.c by libc-stubs/generate. Do not edit.
source_filename = "string.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

@strtok.rest = internal unnamed_addr global ptr @.str, align 8
@.str = private unnamed_addr constant [1 x i8] zeroinitializer, align 1

@strcoll = weak dso_local alias i32 (ptr, ptr), ptr @strcmp

define weak dso_local noundef ptr @stpcpy(ptr noundef writeonly captures(ret: address, provenance) initializes((0, 1)) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1
  store i8 %3, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %1, %2 ]
  %7 = phi ptr [ %9, %5 ], [ %0, %2 ]
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 1
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 1
  %10 = load i8, ptr %8, align 1
  store i8 %10, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %5

12:
  %13 = phi ptr [ %0, %2 ], [ %9, %5 ]
  ret ptr %13
}

define weak dso_local noundef ptr @strcpy(ptr noundef returned writeonly captures(ret: address, provenance) initializes((0, 1)) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #0 {
  %3 = load i8, ptr %1, align 1
  store i8 %3, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %12, label %5

5:
  %6 = phi ptr [ %8, %5 ], [ %1, %2 ]
  %7 = phi ptr [ %9, %5 ], [ %0, %2 ]
  %8 = getelementptr inbounds nuw i8, ptr %6, i64 1
  %9 = getelementptr inbounds nuw i8, ptr %7, i64 1
  %10 = load i8, ptr %8, align 1
  store i8 %10, ptr %9, align 1
  %11 = icmp eq i8 %10, 0
  br i1 %11, label %12, label %5

12:
  ret ptr %0
}

define weak dso_local noundef ptr @strncpy(ptr noundef returned %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = tail call i64 @strnlen(ptr noundef %1, i64 noundef %2) #5
  %5 = tail call ptr @mempcpy(ptr noundef %0, ptr noundef %1, i64 noundef %4) #5
  %6 = sub i64 %2, %4
  %7 = tail call ptr @memset(ptr noundef %5, i32 noundef signext 0, i64 noundef %6) #5
  ret ptr %0
}

declare dso_local i64 @strnlen(ptr noundef, i64 noundef) local_unnamed_addr #2

declare dso_local ptr @memset(ptr noundef, i32 noundef signext, i64 noundef) local_unnamed_addr #2

declare dso_local ptr @mempcpy(ptr noundef, ptr noundef, i64 noundef) local_unnamed_addr #2

define weak dso_local noundef ptr @strcat(ptr noundef returned %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #1 {
  %3 = tail call i64 @strlen(ptr noundef %0) #5
  %4 = getelementptr inbounds nuw i8, ptr %0, i64 %3
  %5 = load i8, ptr %1, align 1
  store i8 %5, ptr %4, align 1
  %6 = icmp eq i8 %5, 0
  br i1 %6, label %14, label %7

7:
  %8 = phi ptr [ %10, %7 ], [ %1, %2 ]
  %9 = phi ptr [ %11, %7 ], [ %4, %2 ]
  %10 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %11 = getelementptr inbounds nuw i8, ptr %9, i64 1
  %12 = load i8, ptr %10, align 1
  store i8 %12, ptr %11, align 1
  %13 = icmp eq i8 %12, 0
  br i1 %13, label %14, label %7

14:
  ret ptr %0
}

declare dso_local i64 @strlen(ptr noundef) local_unnamed_addr #2

define weak dso_local noundef ptr @strncat(ptr noundef returned %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = tail call i64 @strlen(ptr noundef %0) #5
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 %4
  %6 = tail call i64 @strnlen(ptr noundef %1, i64 noundef %2) #5
  %7 = tail call ptr @mempcpy(ptr noundef %5, ptr noundef %1, i64 noundef %6) #5
  store i8 0, ptr %7, align 1
  ret ptr %0
}

define weak dso_local ptr @strndup(ptr noundef %0, i64 noundef %1) local_unnamed_addr #1 {
  %3 = tail call i64 @strnlen(ptr noundef %0, i64 noundef %1) #5
  %4 = add i64 %3, 1
  %5 = tail call ptr @malloc(i64 noundef %4) #5
  %6 = icmp eq ptr %5, null
  br i1 %6, label %9, label %7

7:
  %8 = tail call ptr @mempcpy(ptr noundef nonnull %5, ptr noundef %0, i64 noundef %3) #5
  store i8 0, ptr %8, align 1
  br label %9

9:
  ret ptr %5
}

declare dso_local ptr @malloc(i64 noundef) local_unnamed_addr #2

define weak dso_local ptr @strdup(ptr noundef %0) local_unnamed_addr #1 {
  %2 = tail call i64 @strnlen(ptr noundef %0, i64 noundef -1) #5
  %3 = add i64 %2, 1
  %4 = tail call ptr @malloc(i64 noundef %3) #5
  %5 = icmp eq ptr %4, null
  br i1 %5, label %8, label %6

6:
  %7 = tail call ptr @mempcpy(ptr noundef nonnull %4, ptr noundef %0, i64 noundef %2) #5
  store i8 0, ptr %7, align 1
  br label %8

8:
  ret ptr %4
}

define weak dso_local signext range(i32 -255, 256) i32 @strcmp(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) #3 {
  %3 = load i8, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %20, label %5

5:
  %6 = phi i8 [ %14, %11 ], [ %3, %2 ]
  %7 = phi ptr [ %13, %11 ], [ %1, %2 ]
  %8 = phi ptr [ %12, %11 ], [ %0, %2 ]
  %9 = load i8, ptr %7, align 1
  %10 = icmp eq i8 %6, %9
  br i1 %10, label %11, label %16

11:
  %12 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %13 = getelementptr inbounds nuw i8, ptr %7, i64 1
  %14 = load i8, ptr %12, align 1
  %15 = icmp eq i8 %14, 0
  br i1 %15, label %16, label %5

16:
  %17 = phi ptr [ %7, %5 ], [ %13, %11 ]
  %18 = phi i8 [ %6, %5 ], [ 0, %11 ]
  %19 = zext i8 %18 to i32
  br label %20

20:
  %21 = phi ptr [ %1, %2 ], [ %17, %16 ]
  %22 = phi i32 [ 0, %2 ], [ %19, %16 ]
  %23 = load i8, ptr %21, align 1
  %24 = zext i8 %23 to i32
  %25 = sub nsw i32 %22, %24
  ret i32 %25
}

define weak dso_local signext range(i32 -255, 256) i32 @strncmp(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, i64 noundef %2) local_unnamed_addr #3 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %23, label %5

5:
  %6 = phi i64 [ %19, %18 ], [ %2, %3 ]
  %7 = phi ptr [ %21, %18 ], [ %1, %3 ]
  %8 = phi ptr [ %20, %18 ], [ %0, %3 ]
  %9 = load i8, ptr %8, align 1
  %10 = load i8, ptr %7, align 1
  %11 = icmp ne i8 %9, %10
  %12 = icmp eq i8 %9, 0
  %13 = or i1 %12, %11
  br i1 %13, label %14, label %18

14:
  %15 = zext i8 %9 to i32
  %16 = zext i8 %10 to i32
  %17 = sub nsw i32 %15, %16
  br label %23

18:
  %19 = add i64 %6, -1
  %20 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %21 = getelementptr inbounds nuw i8, ptr %7, i64 1
  %22 = icmp eq i64 %19, 0
  br i1 %22, label %23, label %5

23:
  %24 = phi i32 [ %17, %14 ], [ 0, %3 ], [ 0, %18 ]
  ret i32 %24
}

define weak dso_local signext i32 @strncasecmp(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = icmp eq i64 %2, 0
  br i1 %4, label %25, label %5

5:
  %6 = phi i64 [ %18, %17 ], [ %2, %3 ]
  %7 = phi ptr [ %22, %17 ], [ %1, %3 ]
  %8 = phi ptr [ %21, %17 ], [ %0, %3 ]
  %9 = load i8, ptr %8, align 1
  %10 = zext i8 %9 to i32
  %11 = tail call signext i32 @tolower(i32 noundef signext %10) #5
  %12 = load i8, ptr %7, align 1
  %13 = zext i8 %12 to i32
  %14 = tail call signext i32 @tolower(i32 noundef signext %13) #5
  %15 = sub nsw i32 %11, %14
  %16 = icmp eq i32 %15, 0
  br i1 %16, label %17, label %25

17:
  %18 = add i64 %6, -1
  %19 = load i8, ptr %8, align 1
  %20 = icmp eq i8 %19, 0
  %21 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %22 = getelementptr inbounds nuw i8, ptr %7, i64 1
  %23 = icmp eq i64 %18, 0
  %24 = select i1 %20, i1 true, i1 %23
  br i1 %24, label %25, label %5

25:
  %26 = phi i32 [ 0, %3 ], [ 0, %17 ], [ %15, %5 ]
  ret i32 %26
}

declare dso_local signext i32 @tolower(i32 noundef signext) local_unnamed_addr #2

define weak dso_local signext i32 @strcasecmp(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #1 {
  br label %3

3:
  %4 = phi i64 [ %15, %14 ], [ -1, %2 ]
  %5 = phi ptr [ %19, %14 ], [ %1, %2 ]
  %6 = phi ptr [ %18, %14 ], [ %0, %2 ]
  %7 = load i8, ptr %6, align 1
  %8 = zext i8 %7 to i32
  %9 = tail call signext i32 @tolower(i32 noundef signext %8) #5
  %10 = load i8, ptr %5, align 1
  %11 = zext i8 %10 to i32
  %12 = tail call signext i32 @tolower(i32 noundef signext %11) #5
  %13 = icmp eq i32 %9, %12
  br i1 %13, label %14, label %22

14:
  %15 = add i64 %4, -1
  %16 = load i8, ptr %6, align 1
  %17 = icmp eq i8 %16, 0
  %18 = getelementptr inbounds nuw i8, ptr %6, i64 1
  %19 = getelementptr inbounds nuw i8, ptr %5, i64 1
  %20 = icmp eq i64 %15, 0
  %21 = select i1 %17, i1 true, i1 %20
  br i1 %21, label %22, label %3

22:
  %23 = phi i32 [ %12, %3 ], [ %9, %14 ]
  %24 = sub nsw i32 %9, %23
  ret i32 %24
}

define weak dso_local noundef ptr @strchr(ptr noundef readonly captures(ret: address, provenance) %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = trunc i32 %1 to i8
  %4 = load i8, ptr %0, align 1
  %5 = icmp eq i8 %4, %3
  br i1 %5, label %14, label %6

6:
  %7 = phi i8 [ %12, %10 ], [ %4, %2 ]
  %8 = phi ptr [ %11, %10 ], [ %0, %2 ]
  %9 = icmp eq i8 %7, 0
  br i1 %9, label %14, label %10

10:
  %11 = getelementptr inbounds nuw i8, ptr %8, i64 1
  %12 = load i8, ptr %11, align 1
  %13 = icmp eq i8 %12, %3
  br i1 %13, label %14, label %6

14:
  %15 = phi ptr [ %0, %2 ], [ %11, %10 ], [ null, %6 ]
  ret ptr %15
}

define weak dso_local ptr @strrchr(ptr noundef readonly captures(ret: address, provenance) %0, i32 noundef signext %1) local_unnamed_addr #3 {
  %3 = trunc i32 %1 to i8
  br label %4

4:
  %5 = phi ptr [ %0, %2 ], [ %10, %4 ]
  %6 = phi ptr [ null, %2 ], [ %9, %4 ]
  %7 = load i8, ptr %5, align 1
  %8 = icmp eq i8 %7, %3
  %9 = select i1 %8, ptr %5, ptr %6
  %10 = getelementptr inbounds nuw i8, ptr %5, i64 1
  %11 = icmp eq i8 %7, 0
  br i1 %11, label %12, label %4

12:
  ret ptr %9
}

define weak dso_local ptr @strstr(ptr noundef readonly captures(ret: address, provenance) %0, ptr noundef %1) local_unnamed_addr #1 {
  %3 = tail call i64 @strlen(ptr noundef %1) #5
  %4 = icmp eq i64 %3, 0
  br i1 %4, label %28, label %5

5:
  %6 = phi ptr [ %27, %26 ], [ %0, %2 ]
  br label %7

7:
  %8 = phi i64 [ %17, %16 ], [ %3, %5 ]
  %9 = phi ptr [ %19, %16 ], [ %1, %5 ]
  %10 = phi ptr [ %18, %16 ], [ %6, %5 ]
  %11 = load i8, ptr %10, align 1
  %12 = load i8, ptr %9, align 1
  %13 = icmp ne i8 %11, %12
  %14 = icmp eq i8 %11, 0
  %15 = or i1 %14, %13
  br i1 %15, label %21, label %16

16:
  %17 = add i64 %8, -1
  %18 = getelementptr inbounds nuw i8, ptr %10, i64 1
  %19 = getelementptr inbounds nuw i8, ptr %9, i64 1
  %20 = icmp eq i64 %17, 0
  br i1 %20, label %28, label %7

21:
  %22 = icmp eq i8 %11, %12
  br i1 %22, label %28, label %23

23:
  %24 = load i8, ptr %6, align 1
  %25 = icmp eq i8 %24, 0
  br i1 %25, label %28, label %26

26:
  %27 = getelementptr inbounds nuw i8, ptr %6, i64 1
  br label %5

28:
  %29 = phi ptr [ %6, %16 ], [ %0, %2 ], [ %6, %21 ], [ null, %23 ]
  ret ptr %29
}

define weak dso_local i64 @strspn(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = load i8, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %24, label %5

5:
  %6 = load i8, ptr %1, align 1
  br label %7

7:
  %8 = phi i8 [ %3, %5 ], [ %22, %19 ]
  %9 = phi i64 [ 0, %5 ], [ %20, %19 ]
  %10 = icmp eq i8 %6, %8
  br i1 %10, label %19, label %11

11:
  %12 = phi i8 [ %17, %15 ], [ %6, %7 ]
  %13 = phi ptr [ %16, %15 ], [ %1, %7 ]
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %24, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 1
  %17 = load i8, ptr %16, align 1
  %18 = icmp eq i8 %17, %8
  br i1 %18, label %19, label %11

19:
  %20 = add i64 %9, 1
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 %20
  %22 = load i8, ptr %21, align 1
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %7

24:
  %25 = phi i64 [ 0, %2 ], [ %9, %11 ], [ %20, %19 ]
  ret i64 %25
}

define weak dso_local i64 @strcspn(ptr noundef readonly captures(none) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = load i8, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %24, label %5

5:
  %6 = load i8, ptr %1, align 1
  br label %7

7:
  %8 = phi i8 [ %3, %5 ], [ %22, %19 ]
  %9 = phi i64 [ 0, %5 ], [ %20, %19 ]
  %10 = icmp eq i8 %6, %8
  br i1 %10, label %24, label %11

11:
  %12 = phi i8 [ %17, %15 ], [ %6, %7 ]
  %13 = phi ptr [ %16, %15 ], [ %1, %7 ]
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 1
  %17 = load i8, ptr %16, align 1
  %18 = icmp eq i8 %17, %8
  br i1 %18, label %24, label %11

19:
  %20 = add i64 %9, 1
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 %20
  %22 = load i8, ptr %21, align 1
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %7

24:
  %25 = phi i64 [ 0, %2 ], [ %9, %15 ], [ %9, %7 ], [ %20, %19 ]
  ret i64 %25
}

define weak dso_local ptr @strpbrk(ptr noundef readonly captures(ret: address, provenance) %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #3 {
  %3 = load i8, ptr %0, align 1
  %4 = icmp eq i8 %3, 0
  br i1 %4, label %24, label %5

5:
  %6 = load i8, ptr %1, align 1
  br label %7

7:
  %8 = phi i8 [ %3, %5 ], [ %22, %19 ]
  %9 = phi i64 [ 0, %5 ], [ %20, %19 ]
  %10 = icmp eq i8 %6, %8
  br i1 %10, label %24, label %11

11:
  %12 = phi i8 [ %17, %15 ], [ %6, %7 ]
  %13 = phi ptr [ %16, %15 ], [ %1, %7 ]
  %14 = icmp eq i8 %12, 0
  br i1 %14, label %19, label %15

15:
  %16 = getelementptr inbounds nuw i8, ptr %13, i64 1
  %17 = load i8, ptr %16, align 1
  %18 = icmp eq i8 %17, %8
  br i1 %18, label %24, label %11

19:
  %20 = add i64 %9, 1
  %21 = getelementptr inbounds nuw i8, ptr %0, i64 %20
  %22 = load i8, ptr %21, align 1
  %23 = icmp eq i8 %22, 0
  br i1 %23, label %24, label %7

24:
  %25 = phi i64 [ 0, %2 ], [ %9, %15 ], [ %9, %7 ], [ %20, %19 ]
  %26 = getelementptr inbounds nuw i8, ptr %0, i64 %25
  %27 = load i8, ptr %26, align 1
  %28 = icmp eq i8 %27, 0
  %29 = select i1 %28, ptr null, ptr %26
  ret ptr %29
}

define weak dso_local noundef ptr @strtok_r(ptr noundef %0, ptr noundef readonly captures(none) %1, ptr noundef captures(none) %2) local_unnamed_addr #4 {
  %4 = icmp eq ptr %0, null
  br i1 %4, label %5, label %7

5:
  %6 = load ptr, ptr %2, align 8
  br label %7

7:
  %8 = phi ptr [ %0, %3 ], [ %6, %5 ]
  %9 = load i8, ptr %8, align 1
  %10 = icmp eq i8 %9, 0
  br i1 %10, label %30, label %11

11:
  %12 = load i8, ptr %1, align 1
  br label %13

13:
  %14 = phi i8 [ %9, %11 ], [ %28, %25 ]
  %15 = phi i64 [ 0, %11 ], [ %26, %25 ]
  %16 = icmp eq i8 %12, %14
  br i1 %16, label %25, label %17

17:
  %18 = phi i8 [ %23, %21 ], [ %12, %13 ]
  %19 = phi ptr [ %22, %21 ], [ %1, %13 ]
  %20 = icmp eq i8 %18, 0
  br i1 %20, label %33, label %21

21:
  %22 = getelementptr inbounds nuw i8, ptr %19, i64 1
  %23 = load i8, ptr %22, align 1
  %24 = icmp eq i8 %23, %14
  br i1 %24, label %25, label %17

25:
  %26 = add i64 %15, 1
  %27 = getelementptr inbounds nuw i8, ptr %8, i64 %26
  %28 = load i8, ptr %27, align 1
  %29 = icmp eq i8 %28, 0
  br i1 %29, label %30, label %13

30:
  %31 = phi i64 [ 0, %7 ], [ %26, %25 ]
  %32 = getelementptr inbounds nuw i8, ptr %8, i64 %31
  br label %53

33:
  %34 = getelementptr inbounds nuw i8, ptr %8, i64 %15
  %35 = load i8, ptr %1, align 1
  br label %36

36:
  %37 = phi i8 [ %14, %33 ], [ %51, %48 ]
  %38 = phi i64 [ 0, %33 ], [ %49, %48 ]
  %39 = icmp eq i8 %35, %37
  br i1 %39, label %53, label %40

40:
  %41 = phi i8 [ %46, %44 ], [ %35, %36 ]
  %42 = phi ptr [ %45, %44 ], [ %1, %36 ]
  %43 = icmp eq i8 %41, 0
  br i1 %43, label %48, label %44

44:
  %45 = getelementptr inbounds nuw i8, ptr %42, i64 1
  %46 = load i8, ptr %45, align 1
  %47 = icmp eq i8 %46, %37
  br i1 %47, label %53, label %40

48:
  %49 = add i64 %38, 1
  %50 = getelementptr inbounds nuw i8, ptr %34, i64 %49
  %51 = load i8, ptr %50, align 1
  %52 = icmp eq i8 %51, 0
  br i1 %52, label %53, label %36

53:
  %54 = phi ptr [ %34, %44 ], [ %32, %30 ], [ %34, %48 ], [ %34, %36 ]
  %55 = phi i64 [ %38, %44 ], [ 0, %30 ], [ %49, %48 ], [ %38, %36 ]
  %56 = getelementptr inbounds nuw i8, ptr %54, i64 %55
  %57 = load i8, ptr %56, align 1
  %58 = icmp ne i8 %57, 0
  %59 = zext i1 %58 to i64
  %60 = getelementptr inbounds nuw i8, ptr %56, i64 %59
  store ptr %60, ptr %2, align 8
  %61 = icmp samesign eq i64 %55, 0
  br i1 %61, label %63, label %62

62:
  store i8 0, ptr %56, align 1
  br label %63

63:
  %64 = phi ptr [ %54, %62 ], [ null, %53 ]
  ret ptr %64
}

define weak dso_local ptr @strtok(ptr noundef %0, ptr noundef readonly captures(none) %1) local_unnamed_addr #4 {
  %3 = icmp eq ptr %0, null
  %4 = load ptr, ptr @strtok.rest, align 8
  %5 = select i1 %3, ptr %4, ptr %0
  %6 = load i8, ptr %5, align 1
  %7 = icmp eq i8 %6, 0
  br i1 %7, label %27, label %8

8:
  %9 = load i8, ptr %1, align 1
  br label %10

10:
  %11 = phi i8 [ %6, %8 ], [ %25, %22 ]
  %12 = phi i64 [ 0, %8 ], [ %23, %22 ]
  %13 = icmp eq i8 %9, %11
  br i1 %13, label %22, label %14

14:
  %15 = phi i8 [ %20, %18 ], [ %9, %10 ]
  %16 = phi ptr [ %19, %18 ], [ %1, %10 ]
  %17 = icmp eq i8 %15, 0
  br i1 %17, label %30, label %18

18:
  %19 = getelementptr inbounds nuw i8, ptr %16, i64 1
  %20 = load i8, ptr %19, align 1
  %21 = icmp eq i8 %20, %11
  br i1 %21, label %22, label %14

22:
  %23 = add i64 %12, 1
  %24 = getelementptr inbounds nuw i8, ptr %5, i64 %23
  %25 = load i8, ptr %24, align 1
  %26 = icmp eq i8 %25, 0
  br i1 %26, label %27, label %10

27:
  %28 = phi i64 [ 0, %2 ], [ %23, %22 ]
  %29 = getelementptr inbounds nuw i8, ptr %5, i64 %28
  br label %49

30:
  %31 = getelementptr inbounds nuw i8, ptr %5, i64 %12
  br label %32

32:
  %33 = phi i8 [ %11, %30 ], [ %47, %44 ]
  %34 = phi i64 [ 0, %30 ], [ %45, %44 ]
  %35 = icmp eq i8 %9, %33
  br i1 %35, label %49, label %36

36:
  %37 = phi i8 [ %42, %40 ], [ %9, %32 ]
  %38 = phi ptr [ %41, %40 ], [ %1, %32 ]
  %39 = icmp eq i8 %37, 0
  br i1 %39, label %44, label %40

40:
  %41 = getelementptr inbounds nuw i8, ptr %38, i64 1
  %42 = load i8, ptr %41, align 1
  %43 = icmp eq i8 %42, %33
  br i1 %43, label %49, label %36

44:
  %45 = add i64 %34, 1
  %46 = getelementptr inbounds nuw i8, ptr %31, i64 %45
  %47 = load i8, ptr %46, align 1
  %48 = icmp eq i8 %47, 0
  br i1 %48, label %49, label %32

49:
  %50 = phi ptr [ %31, %40 ], [ %29, %27 ], [ %31, %32 ], [ %31, %44 ]
  %51 = phi i64 [ %34, %40 ], [ 0, %27 ], [ %34, %32 ], [ %45, %44 ]
  %52 = getelementptr inbounds nuw i8, ptr %50, i64 %51
  %53 = load i8, ptr %52, align 1
  %54 = icmp ne i8 %53, 0
  %55 = zext i1 %54 to i64
  %56 = getelementptr inbounds nuw i8, ptr %52, i64 %55
  store ptr %56, ptr @strtok.rest, align 8
  %57 = icmp samesign eq i64 %51, 0
  br i1 %57, label %59, label %58

58:
  store i8 0, ptr %52, align 1
  br label %59

59:
  %60 = phi ptr [ %50, %58 ], [ null, %49 ]
  ret ptr %60
}

attributes #0 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: readwrite) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nofree noimplicitfloat norecurse nosync nounwind memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { nofree noimplicitfloat norecurse nosync nounwind memory(readwrite, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

