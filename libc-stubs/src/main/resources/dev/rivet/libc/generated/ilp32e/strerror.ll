; Generated from strerror.c by libc-stubs/generate. Do not edit.
source_filename = "strerror.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

@.str = private unnamed_addr constant [8 x i8] c"Success\00", align 1
@.str.1 = private unnamed_addr constant [24 x i8] c"Operation not permitted\00", align 1
@.str.2 = private unnamed_addr constant [26 x i8] c"No such file or directory\00", align 1
@.str.3 = private unnamed_addr constant [24 x i8] c"Interrupted system call\00", align 1
@.str.4 = private unnamed_addr constant [19 x i8] c"Input/output error\00", align 1
@.str.5 = private unnamed_addr constant [20 x i8] c"Bad file descriptor\00", align 1
@.str.6 = private unnamed_addr constant [33 x i8] c"Resource temporarily unavailable\00", align 1
@.str.7 = private unnamed_addr constant [23 x i8] c"Cannot allocate memory\00", align 1
@.str.8 = private unnamed_addr constant [18 x i8] c"Permission denied\00", align 1
@.str.9 = private unnamed_addr constant [12 x i8] c"Bad address\00", align 1
@.str.10 = private unnamed_addr constant [24 x i8] c"Device or resource busy\00", align 1
@.str.11 = private unnamed_addr constant [12 x i8] c"File exists\00", align 1
@.str.12 = private unnamed_addr constant [26 x i8] c"Invalid cross-device link\00", align 1
@.str.13 = private unnamed_addr constant [16 x i8] c"Not a directory\00", align 1
@.str.14 = private unnamed_addr constant [15 x i8] c"Is a directory\00", align 1
@.str.15 = private unnamed_addr constant [17 x i8] c"Invalid argument\00", align 1
@.str.16 = private unnamed_addr constant [20 x i8] c"Too many open files\00", align 1
@.str.17 = private unnamed_addr constant [31 x i8] c"Inappropriate ioctl for device\00", align 1
@.str.18 = private unnamed_addr constant [15 x i8] c"File too large\00", align 1
@.str.19 = private unnamed_addr constant [24 x i8] c"No space left on device\00", align 1
@.str.20 = private unnamed_addr constant [13 x i8] c"Illegal seek\00", align 1
@.str.21 = private unnamed_addr constant [22 x i8] c"Read-only file system\00", align 1
@.str.22 = private unnamed_addr constant [12 x i8] c"Broken pipe\00", align 1
@.str.23 = private unnamed_addr constant [33 x i8] c"Numerical argument out of domain\00", align 1
@.str.24 = private unnamed_addr constant [30 x i8] c"Numerical result out of range\00", align 1
@.str.25 = private unnamed_addr constant [19 x i8] c"File name too long\00", align 1
@.str.26 = private unnamed_addr constant [25 x i8] c"Function not implemented\00", align 1
@.str.27 = private unnamed_addr constant [20 x i8] c"Directory not empty\00", align 1
@.str.28 = private unnamed_addr constant [34 x i8] c"Too many levels of symbolic links\00", align 1
@.str.29 = private unnamed_addr constant [38 x i8] c"Value too large for defined data type\00", align 1
@.str.30 = private unnamed_addr constant [50 x i8] c"Invalid or incomplete multibyte or wide character\00", align 1
@strerror.unknown = internal global [32 x i8] zeroinitializer, align 1
@.str.31 = private unnamed_addr constant [17 x i8] c"Unknown error %d\00", align 1
@stderr = external dso_local local_unnamed_addr global ptr, align 4
@.str.32 = private unnamed_addr constant [8 x i8] c"%s%s%s\0A\00", align 1
@.str.33 = private unnamed_addr constant [1 x i8] zeroinitializer, align 1
@.str.34 = private unnamed_addr constant [3 x i8] c": \00", align 1

define weak dso_local noundef nonnull ptr @strerror(i32 noundef %0) local_unnamed_addr #0 {
  switch i32 %0, label %32 [
    i32 0, label %34
    i32 1, label %2
    i32 2, label %3
    i32 4, label %4
    i32 5, label %5
    i32 9, label %6
    i32 11, label %7
    i32 12, label %8
    i32 13, label %9
    i32 14, label %10
    i32 16, label %11
    i32 17, label %12
    i32 18, label %13
    i32 20, label %14
    i32 21, label %15
    i32 22, label %16
    i32 24, label %17
    i32 25, label %18
    i32 27, label %19
    i32 28, label %20
    i32 29, label %21
    i32 30, label %22
    i32 32, label %23
    i32 33, label %24
    i32 34, label %25
    i32 36, label %26
    i32 38, label %27
    i32 39, label %28
    i32 40, label %29
    i32 75, label %30
    i32 84, label %31
  ]

2:
  br label %34

3:
  br label %34

4:
  br label %34

5:
  br label %34

6:
  br label %34

7:
  br label %34

8:
  br label %34

9:
  br label %34

10:
  br label %34

11:
  br label %34

12:
  br label %34

13:
  br label %34

14:
  br label %34

15:
  br label %34

16:
  br label %34

17:
  br label %34

18:
  br label %34

19:
  br label %34

20:
  br label %34

21:
  br label %34

22:
  br label %34

23:
  br label %34

24:
  br label %34

25:
  br label %34

26:
  br label %34

27:
  br label %34

28:
  br label %34

29:
  br label %34

30:
  br label %34

31:
  br label %34

32:
  %33 = tail call i32 (ptr, ptr, ...) @sprintf(ptr noundef nonnull @strerror.unknown, ptr noundef nonnull @.str.31, i32 noundef %0) #2
  br label %34

34:
  %35 = phi ptr [ @strerror.unknown, %32 ], [ @.str.30, %31 ], [ @.str.1, %2 ], [ @.str.2, %3 ], [ @.str.3, %4 ], [ @.str.4, %5 ], [ @.str.5, %6 ], [ @.str.6, %7 ], [ @.str.7, %8 ], [ @.str.8, %9 ], [ @.str.9, %10 ], [ @.str.10, %11 ], [ @.str.11, %12 ], [ @.str.12, %13 ], [ @.str.13, %14 ], [ @.str.14, %15 ], [ @.str.15, %16 ], [ @.str.16, %17 ], [ @.str.17, %18 ], [ @.str.18, %19 ], [ @.str.19, %20 ], [ @.str.20, %21 ], [ @.str.21, %22 ], [ @.str.22, %23 ], [ @.str.23, %24 ], [ @.str.24, %25 ], [ @.str.25, %26 ], [ @.str.26, %27 ], [ @.str.27, %28 ], [ @.str.28, %29 ], [ @.str.29, %30 ], [ @.str, %1 ]
  ret ptr %35
}

declare dso_local i32 @sprintf(ptr noundef, ptr noundef, ...) local_unnamed_addr #1

define weak dso_local void @perror(ptr noundef %0) local_unnamed_addr #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %9, label %3

3:
  %4 = load i8, ptr %0, align 1
  %5 = freeze i8 %4
  %6 = icmp eq i8 %5, 0
  %7 = select i1 %6, ptr @.str.33, ptr %0
  %8 = select i1 %6, ptr @.str.33, ptr @.str.34
  br label %9

9:
  %10 = phi ptr [ %7, %3 ], [ @.str.33, %1 ]
  %11 = phi ptr [ %8, %3 ], [ @.str.33, %1 ]
  %12 = load ptr, ptr @stderr, align 4
  %13 = tail call ptr @__errno_location() #2
  %14 = load i32, ptr %13, align 4
  %15 = tail call ptr @strerror(i32 noundef %14) #3
  %16 = tail call i32 (ptr, ptr, ...) @fprintf(ptr noundef %12, ptr noundef nonnull @.str.32, ptr noundef nonnull %10, ptr noundef nonnull %11, ptr noundef nonnull %15) #2
  ret void
}

declare dso_local i32 @fprintf(ptr noundef, ptr noundef, ...) local_unnamed_addr #1

declare dso_local ptr @__errno_location() local_unnamed_addr #1

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #3 = { nobuiltin noimplicitfloat "no-builtins" }

