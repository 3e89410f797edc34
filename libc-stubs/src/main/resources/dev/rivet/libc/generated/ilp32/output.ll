; Generated from output.c by libc-stubs/generate. Do not edit.
source_filename = "output.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@stdin = weak dso_local local_unnamed_addr global ptr @in, align 4
@stdout = weak dso_local local_unnamed_addr global ptr @out, align 4
@stderr = weak dso_local local_unnamed_addr global ptr @err, align 4
@__newest_file = weak dso_local local_unnamed_addr global ptr @err, align 4
@__flush_at_exit = external dso_local local_unnamed_addr global ptr, align 4
@buffers = internal global [3 x [4104 x i8]] zeroinitializer, align 1
@in = internal global { i32, i32, i8, i8, i8, i8, i8, i8, [2 x i8], ptr, ptr, ptr, i32, ptr } { i32 0, i32 -1, i8 1, i8 0, i8 0, i8 0, i8 0, i8 0, [2 x i8] zeroinitializer, ptr getelementptr (i8, ptr @buffers, i64 8), ptr null, ptr null, i32 0, ptr null }, align 4
@out = internal global { i32, i32, i8, i8, i8, i8, i8, i8, [2 x i8], ptr, ptr, ptr, i32, ptr } { i32 1, i32 -1, i8 0, i8 1, i8 0, i8 0, i8 0, i8 0, [2 x i8] zeroinitializer, ptr getelementptr (i8, ptr @buffers, i64 4112), ptr null, ptr null, i32 0, ptr @in }, align 4
@err = internal global { i32, i32, i8, i8, i8, i8, i8, i8, [2 x i8], ptr, ptr, ptr, i32, ptr } { i32 2, i32 2, i8 0, i8 1, i8 0, i8 0, i8 0, i8 0, [2 x i8] zeroinitializer, ptr getelementptr (i8, ptr @buffers, i64 8216), ptr null, ptr null, i32 0, ptr @out }, align 4

@putc = weak dso_local alias i32 (i32, ptr), ptr @fputc

define weak dso_local range(i32 -1, 1) i32 @fflush(ptr noundef captures(address_is_null) %0) #0 {
  %2 = icmp eq ptr %0, null
  br i1 %2, label %3, label %32

3:
  %4 = load ptr, ptr @__newest_file, align 4
  %5 = icmp eq ptr %4, null
  br i1 %5, label %67, label %6

6:
  %7 = phi ptr [ %30, %27 ], [ %4, %3 ]
  %8 = phi i32 [ %28, %27 ], [ 0, %3 ]
  %9 = getelementptr inbounds nuw i8, ptr %7, i32 28
  %10 = load i32, ptr %9, align 4
  store i32 0, ptr %9, align 4
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %27, label %12

12:
  %13 = getelementptr inbounds nuw i8, ptr %7, i32 16
  br label %17

14:
  %15 = add nuw nsw i32 %23, %18
  %16 = icmp ult i32 %15, %10
  br i1 %16, label %17, label %27

17:
  %18 = phi i32 [ 0, %12 ], [ %15, %14 ]
  %19 = load i32, ptr %7, align 4
  %20 = load ptr, ptr %13, align 4
  %21 = getelementptr inbounds nuw i8, ptr %20, i32 %18
  %22 = sub nuw i32 %10, %18
  %23 = tail call i32 @write(i32 noundef %19, ptr noundef %21, i32 noundef %22) #4
  %24 = icmp slt i32 %23, 0
  br i1 %24, label %25, label %14

25:
  %26 = getelementptr inbounds nuw i8, ptr %7, i32 12
  store i8 1, ptr %26, align 4
  br label %27

27:
  %28 = phi i32 [ -1, %25 ], [ %8, %6 ], [ %8, %14 ]
  %29 = getelementptr inbounds nuw i8, ptr %7, i32 32
  %30 = load ptr, ptr %29, align 4
  %31 = icmp eq ptr %30, null
  br i1 %31, label %67, label %6

32:
  %33 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %34 = load ptr, ptr %33, align 4
  %35 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %36 = load ptr, ptr %35, align 4
  %37 = icmp eq ptr %34, %36
  br i1 %37, label %48, label %38

38:
  %39 = load i32, ptr %0, align 4
  %40 = ptrtoint ptr %34 to i32
  %41 = ptrtoint ptr %36 to i32
  %42 = sub i32 %40, %41
  %43 = sext i32 %42 to i64
  %44 = tail call i64 @lseek(i32 noundef %39, i64 noundef %43, i32 noundef 1) #4
  %45 = icmp sgt i64 %44, -1
  br i1 %45, label %46, label %48

46:
  %47 = load ptr, ptr %35, align 4
  store ptr %47, ptr %33, align 4
  br label %48

48:
  %49 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %50 = load i32, ptr %49, align 4
  store i32 0, ptr %49, align 4
  %51 = icmp eq i32 %50, 0
  br i1 %51, label %67, label %52

52:
  %53 = getelementptr inbounds nuw i8, ptr %0, i32 16
  br label %57

54:
  %55 = add nuw nsw i32 %63, %58
  %56 = icmp ult i32 %55, %50
  br i1 %56, label %57, label %67

57:
  %58 = phi i32 [ 0, %52 ], [ %55, %54 ]
  %59 = load i32, ptr %0, align 4
  %60 = load ptr, ptr %53, align 4
  %61 = getelementptr inbounds nuw i8, ptr %60, i32 %58
  %62 = sub nuw i32 %50, %58
  %63 = tail call i32 @write(i32 noundef %59, ptr noundef %61, i32 noundef %62) #4
  %64 = icmp slt i32 %63, 0
  br i1 %64, label %65, label %54

65:
  %66 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store i8 1, ptr %66, align 4
  br label %67

67:
  %68 = phi i32 [ %28, %27 ], [ -1, %65 ], [ 0, %48 ], [ 0, %3 ], [ 0, %54 ]
  ret i32 %68
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #1

declare void @llvm.lifetime.end.p0(ptr captures(none)) #1

declare dso_local i64 @lseek(i32 noundef, i64 noundef, i32 noundef) local_unnamed_addr #2

define weak dso_local i32 @__put_bytes(ptr noundef captures(address_is_null) %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #0 {
  %4 = getelementptr inbounds nuw i8, ptr %0, i32 9
  %5 = load i8, ptr %4, align 1
  %6 = trunc nuw i8 %5 to i1
  br i1 %6, label %9, label %7

7:
  %8 = tail call ptr @__errno_location() #4
  store i32 9, ptr %8, align 4
  br label %54

9:
  %10 = getelementptr inbounds nuw i8, ptr %0, i32 20
  %11 = load ptr, ptr %10, align 4
  %12 = getelementptr inbounds nuw i8, ptr %0, i32 24
  %13 = load ptr, ptr %12, align 4
  %14 = icmp eq ptr %11, %13
  br i1 %14, label %17, label %15

15:
  %16 = tail call i32 @fflush(ptr noundef nonnull %0) #5
  br label %17

17:
  store ptr @fflush, ptr @__flush_at_exit, align 4
  %18 = icmp eq i32 %2, 0
  br i1 %18, label %57, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %21 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %22 = load i32, ptr %20, align 4
  br label %23

23:
  %24 = phi i32 [ %22, %19 ], [ %51, %41 ]
  %25 = phi i32 [ 0, %19 ], [ %52, %41 ]
  %26 = icmp eq i32 %24, 4096
  br i1 %26, label %27, label %41

27:
  store i32 0, ptr %20, align 4
  br label %31

28:
  %29 = add nuw nsw i32 %37, %32
  %30 = icmp samesign ult i32 %29, 4096
  br i1 %30, label %31, label %39

31:
  %32 = phi i32 [ 0, %27 ], [ %29, %28 ]
  %33 = load i32, ptr %0, align 4
  %34 = load ptr, ptr %21, align 4
  %35 = getelementptr inbounds nuw i8, ptr %34, i32 %32
  %36 = sub nuw nsw i32 4096, %32
  %37 = tail call i32 @write(i32 noundef %33, ptr noundef %35, i32 noundef %36) #4
  %38 = icmp slt i32 %37, 0
  br i1 %38, label %54, label %28

39:
  %40 = load i32, ptr %20, align 4
  br label %41

41:
  %42 = phi i32 [ %40, %39 ], [ %24, %23 ]
  %43 = sub i32 %2, %25
  %44 = sub i32 4096, %42
  %45 = tail call i32 @llvm.umin.i32(i32 %43, i32 %44)
  %46 = load ptr, ptr %21, align 4
  %47 = getelementptr inbounds nuw i8, ptr %46, i32 %42
  %48 = getelementptr inbounds nuw i8, ptr %1, i32 %25
  %49 = tail call ptr @memcpy(ptr noundef %47, ptr noundef %48, i32 noundef %45) #4
  %50 = load i32, ptr %20, align 4
  %51 = add i32 %50, %45
  store i32 %51, ptr %20, align 4
  %52 = add i32 %45, %25
  %53 = icmp ult i32 %52, %2
  br i1 %53, label %23, label %57

54:
  %55 = phi i32 [ 0, %7 ], [ %25, %31 ]
  %56 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store i8 1, ptr %56, align 4
  br label %57

57:
  %58 = phi i32 [ 0, %17 ], [ %55, %54 ], [ %2, %41 ]
  ret i32 %58
}

declare dso_local ptr @__errno_location() local_unnamed_addr #2

declare dso_local ptr @memcpy(ptr noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

define weak dso_local range(i32 -1, 1) i32 @__finish_output(ptr noundef captures(none) %0) local_unnamed_addr #0 {
  %2 = getelementptr inbounds nuw i8, ptr %0, i32 4
  %3 = load i32, ptr %2, align 4
  %4 = icmp eq i32 %3, -1
  br i1 %4, label %5, label %10

5:
  %6 = load i32, ptr %0, align 4
  %7 = tail call i32 @isatty(i32 noundef %6) #4
  %8 = icmp ne i32 %7, 0
  %9 = zext i1 %8 to i32
  store i32 %9, ptr %2, align 4
  br label %10

10:
  %11 = phi i32 [ %9, %5 ], [ %3, %1 ]
  switch i32 %11, label %12 [
    i32 0, label %38
    i32 2, label %19
  ]

12:
  %13 = getelementptr inbounds nuw i8, ptr %0, i32 16
  %14 = load ptr, ptr %13, align 4
  %15 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %16 = load i32, ptr %15, align 4
  %17 = tail call ptr @memchr(ptr noundef %14, i32 noundef 10, i32 noundef %16) #4
  %18 = icmp eq ptr %17, null
  br i1 %18, label %38, label %19

19:
  %20 = getelementptr inbounds nuw i8, ptr %0, i32 28
  %21 = load i32, ptr %20, align 4
  store i32 0, ptr %20, align 4
  %22 = icmp eq i32 %21, 0
  br i1 %22, label %38, label %23

23:
  %24 = getelementptr inbounds nuw i8, ptr %0, i32 16
  br label %28

25:
  %26 = add nuw nsw i32 %34, %29
  %27 = icmp ult i32 %26, %21
  br i1 %27, label %28, label %38

28:
  %29 = phi i32 [ 0, %23 ], [ %26, %25 ]
  %30 = load i32, ptr %0, align 4
  %31 = load ptr, ptr %24, align 4
  %32 = getelementptr inbounds nuw i8, ptr %31, i32 %29
  %33 = sub nuw i32 %21, %29
  %34 = tail call i32 @write(i32 noundef %30, ptr noundef %32, i32 noundef %33) #4
  %35 = icmp slt i32 %34, 0
  br i1 %35, label %36, label %25

36:
  %37 = getelementptr inbounds nuw i8, ptr %0, i32 12
  store i8 1, ptr %37, align 4
  br label %38

38:
  %39 = phi i32 [ %11, %10 ], [ 0, %12 ], [ -1, %36 ], [ 0, %19 ], [ 0, %25 ]
  ret i32 %39
}

declare dso_local i32 @isatty(i32 noundef) local_unnamed_addr #2

declare dso_local ptr @memchr(ptr noundef, i32 noundef, i32 noundef) local_unnamed_addr #2

define weak dso_local i32 @fwrite(ptr noundef %0, i32 noundef %1, i32 noundef %2, ptr noundef captures(address_is_null) %3) local_unnamed_addr #0 {
  %5 = mul i32 %2, %1
  %6 = tail call i32 @__put_bytes(ptr noundef %3, ptr noundef %0, i32 noundef %5) #5
  %7 = tail call i32 @__finish_output(ptr noundef %3) #5
  %8 = icmp eq i32 %7, 0
  %9 = icmp ne i32 %1, 0
  %10 = and i1 %9, %8
  br i1 %10, label %11, label %15

11:
  %12 = icmp eq i32 %6, %5
  br i1 %12, label %15, label %13

13:
  %14 = udiv i32 %6, %1
  br label %15

15:
  %16 = phi i32 [ 0, %4 ], [ %14, %13 ], [ %2, %11 ]
  ret i32 %16
}

define weak dso_local range(i32 -1, 256) i32 @fputc(i32 noundef %0, ptr noundef captures(address_is_null) %1) #0 {
  %3 = alloca i8, align 1
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #6
  %4 = trunc i32 %0 to i8
  store i8 %4, ptr %3, align 1
  %5 = getelementptr inbounds nuw i8, ptr %1, i32 4
  %6 = load i32, ptr %5, align 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %19

8:
  %9 = getelementptr inbounds nuw i8, ptr %1, i32 28
  %10 = load i32, ptr %9, align 4
  %11 = add i32 %10, -1
  %12 = icmp ult i32 %11, 4095
  br i1 %12, label %13, label %19

13:
  %14 = getelementptr inbounds nuw i8, ptr %1, i32 16
  %15 = load ptr, ptr %14, align 4
  %16 = add nuw nsw i32 %10, 1
  store i32 %16, ptr %9, align 4
  %17 = getelementptr inbounds nuw i8, ptr %15, i32 %10
  store i8 %4, ptr %17, align 1
  %18 = and i32 %0, 255
  br label %34

19:
  %20 = call i32 @__put_bytes(ptr noundef nonnull %1, ptr noundef nonnull %3, i32 noundef 1) #5
  %21 = freeze i32 %20
  %22 = call i32 @__finish_output(ptr noundef nonnull %1) #5
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %24, label %33

24:
  %25 = icmp eq i32 %21, 1
  br i1 %25, label %26, label %29

26:
  %27 = load i8, ptr %3, align 1
  %28 = zext i8 %27 to i32
  br label %34

29:
  %30 = icmp eq i32 %21, 0
  %31 = load i8, ptr %3, align 1
  %32 = zext i8 %31 to i32
  br i1 %30, label %33, label %34

33:
  br label %34

34:
  %35 = phi i32 [ %18, %13 ], [ -1, %33 ], [ %32, %29 ], [ %28, %26 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #6
  ret i32 %35
}

define weak dso_local range(i32 -1, 256) i32 @putchar(i32 noundef %0) local_unnamed_addr #0 {
  %2 = alloca i8, align 1
  %3 = load ptr, ptr @stdout, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #6
  %4 = trunc i32 %0 to i8
  store i8 %4, ptr %2, align 1
  %5 = getelementptr inbounds nuw i8, ptr %3, i32 4
  %6 = load i32, ptr %5, align 4
  %7 = icmp eq i32 %6, 0
  br i1 %7, label %8, label %19

8:
  %9 = getelementptr inbounds nuw i8, ptr %3, i32 28
  %10 = load i32, ptr %9, align 4
  %11 = add i32 %10, -1
  %12 = icmp ult i32 %11, 4095
  br i1 %12, label %13, label %19

13:
  %14 = getelementptr inbounds nuw i8, ptr %3, i32 16
  %15 = load ptr, ptr %14, align 4
  %16 = add nuw nsw i32 %10, 1
  store i32 %16, ptr %9, align 4
  %17 = getelementptr inbounds nuw i8, ptr %15, i32 %10
  store i8 %4, ptr %17, align 1
  %18 = and i32 %0, 255
  br label %34

19:
  %20 = call i32 @__put_bytes(ptr noundef nonnull %3, ptr noundef nonnull %2, i32 noundef 1) #5
  %21 = freeze i32 %20
  %22 = call i32 @__finish_output(ptr noundef nonnull %3) #5
  %23 = icmp eq i32 %22, 0
  br i1 %23, label %24, label %33

24:
  %25 = icmp eq i32 %21, 1
  br i1 %25, label %26, label %29

26:
  %27 = load i8, ptr %2, align 1
  %28 = zext i8 %27 to i32
  br label %34

29:
  %30 = icmp eq i32 %21, 0
  %31 = load i8, ptr %2, align 1
  %32 = zext i8 %31 to i32
  br i1 %30, label %33, label %34

33:
  br label %34

34:
  %35 = phi i32 [ %18, %13 ], [ -1, %33 ], [ %32, %29 ], [ %28, %26 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #6
  ret i32 %35
}

define weak dso_local range(i32 -1, 2) i32 @fputs(ptr noundef %0, ptr noundef captures(address_is_null) %1) local_unnamed_addr #0 {
  %3 = tail call i32 @strlen(ptr noundef %0) #4
  %4 = tail call i32 @__put_bytes(ptr noundef %1, ptr noundef %0, i32 noundef %3) #5
  %5 = tail call i32 @__finish_output(ptr noundef %1) #5
  %6 = icmp eq i32 %5, 0
  %7 = select i1 %6, i32 %4, i32 0
  %8 = icmp eq i32 %7, %3
  %9 = select i1 %8, i32 1, i32 -1
  ret i32 %9
}

declare dso_local i32 @strlen(ptr noundef) local_unnamed_addr #2

define weak dso_local noundef i32 @puts(ptr noundef %0) local_unnamed_addr #0 {
  %2 = alloca i8, align 1
  %3 = tail call i32 @strlen(ptr noundef %0) #4
  %4 = load ptr, ptr @stdout, align 4
  %5 = tail call i32 @__put_bytes(ptr noundef %4, ptr noundef %0, i32 noundef %3) #5
  %6 = icmp eq i32 %5, %3
  br i1 %6, label %7, label %32

7:
  %8 = load ptr, ptr @stdout, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #6
  store i8 10, ptr %2, align 1
  %9 = getelementptr inbounds nuw i8, ptr %8, i32 4
  %10 = load i32, ptr %9, align 4
  %11 = icmp eq i32 %10, 0
  br i1 %11, label %12, label %22

12:
  %13 = getelementptr inbounds nuw i8, ptr %8, i32 28
  %14 = load i32, ptr %13, align 4
  %15 = add i32 %14, -1
  %16 = icmp ult i32 %15, 4095
  br i1 %16, label %17, label %22

17:
  %18 = getelementptr inbounds nuw i8, ptr %8, i32 16
  %19 = load ptr, ptr %18, align 4
  %20 = add nuw nsw i32 %14, 1
  store i32 %20, ptr %13, align 4
  %21 = getelementptr inbounds nuw i8, ptr %19, i32 %14
  store i8 10, ptr %21, align 1
  br label %29

22:
  %23 = call i32 @__put_bytes(ptr noundef nonnull %8, ptr noundef nonnull %2, i32 noundef 1) #5
  %24 = freeze i32 %23
  %25 = call i32 @__finish_output(ptr noundef nonnull %8) #5
  %26 = icmp ne i32 %25, 0
  %27 = icmp eq i32 %24, 0
  %28 = or i1 %26, %27
  br i1 %28, label %31, label %29

29:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #6
  %30 = add i32 %3, 1
  br label %32

31:
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #6
  br label %32

32:
  %33 = phi i32 [ -1, %1 ], [ -1, %31 ], [ %30, %29 ]
  ret i32 %33
}

declare dso_local i32 @write(i32 noundef, ptr noundef, i32 noundef) local_unnamed_addr #2

declare i32 @llvm.umin.i32(i32, i32) #3

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #2 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #4 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #5 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #6 = { nounwind }

