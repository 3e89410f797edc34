; Generated from system.c by libc-stubs/generate. Do not edit.
source_filename = "system.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

%struct.anon = type { ptr, i64, i64, i64 }

@__errno_location.number = internal global i32 0, align 4
@environ = weak dso_local local_unnamed_addr global ptr null, align 8

@_Exit = weak dso_local alias void (i32), ptr @_exit

define weak dso_local noundef nonnull ptr @__errno_location() local_unnamed_addr #0 {
  ret ptr @__errno_location.number
}

define weak dso_local range(i64 -1, -4095) i64 @read(i32 noundef signext %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = sext i32 %0 to i64
  %5 = ptrtoint ptr %1 to i64
  %6 = tail call i64 @__syscall(i64 noundef %4, i64 noundef %5, i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 63) #6
  %7 = icmp ult i64 %6, -4095
  br i1 %7, label %11, label %8

8:
  %9 = trunc nsw i64 %6 to i32
  %10 = sub nsw i32 0, %9
  store i32 %10, ptr @__errno_location.number, align 4
  br label %11

11:
  %12 = phi i64 [ -1, %8 ], [ %6, %3 ]
  ret i64 %12
}

define weak dso_local range(i64 -1, -4095) i64 @write(i32 noundef signext %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = sext i32 %0 to i64
  %5 = ptrtoint ptr %1 to i64
  %6 = tail call i64 @__syscall(i64 noundef %4, i64 noundef %5, i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 64) #6
  %7 = icmp ult i64 %6, -4095
  br i1 %7, label %11, label %8

8:
  %9 = trunc nsw i64 %6 to i32
  %10 = sub nsw i32 0, %9
  store i32 %10, ptr @__errno_location.number, align 4
  br label %11

11:
  %12 = phi i64 [ -1, %8 ], [ %6, %3 ]
  ret i64 %12
}

define weak dso_local signext i32 @open(ptr noundef %0, i32 noundef signext %1, ...) local_unnamed_addr #1 {
  %3 = alloca ptr, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = and i32 %1, 64
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %11, label %6

6:
  %7 = load ptr, ptr %3, align 8
  %8 = getelementptr inbounds nuw i8, ptr %7, i64 8
  store ptr %8, ptr %3, align 8
  %9 = load i32, ptr %7, align 8
  %10 = zext i32 %9 to i64
  br label %11

11:
  %12 = phi i64 [ %10, %6 ], [ 0, %2 ]
  call void @llvm.va_end.p0(ptr nonnull %3)
  %13 = ptrtoint ptr %0 to i64
  %14 = sext i32 %1 to i64
  %15 = call i64 @__syscall(i64 noundef -100, i64 noundef %13, i64 noundef %14, i64 noundef %12, i64 noundef 0, i64 noundef 56) #6
  %16 = icmp ult i64 %15, -4095
  br i1 %16, label %20, label %17

17:
  %18 = trunc nsw i64 %15 to i32
  %19 = sub nsw i32 0, %18
  store i32 %19, ptr @__errno_location.number, align 4
  br label %20

20:
  %21 = phi i64 [ -1, %17 ], [ %15, %11 ]
  %22 = trunc i64 %21 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret i32 %22
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare void @llvm.va_start.p0(ptr) #3

declare void @llvm.va_end.p0(ptr) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define weak dso_local signext i32 @close(i32 noundef signext %0) local_unnamed_addr #1 {
  %2 = sext i32 %0 to i64
  %3 = tail call i64 @__syscall(i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 57) #6
  %4 = icmp ult i64 %3, -4095
  br i1 %4, label %8, label %5

5:
  %6 = trunc nsw i64 %3 to i32
  %7 = sub nsw i32 0, %6
  store i32 %7, ptr @__errno_location.number, align 4
  br label %8

8:
  %9 = phi i64 [ -1, %5 ], [ %3, %1 ]
  %10 = trunc i64 %9 to i32
  ret i32 %10
}

define weak dso_local range(i64 -1, -4095) i64 @lseek(i32 noundef signext %0, i64 noundef %1, i32 noundef signext %2) local_unnamed_addr #1 {
  %4 = sext i32 %0 to i64
  %5 = sext i32 %2 to i64
  %6 = tail call i64 @__syscall(i64 noundef %4, i64 noundef %1, i64 noundef %5, i64 noundef 0, i64 noundef 0, i64 noundef 62) #6
  %7 = icmp ult i64 %6, -4095
  br i1 %7, label %11, label %8

8:
  %9 = trunc nsw i64 %6 to i32
  %10 = sub nsw i32 0, %9
  store i32 %10, ptr @__errno_location.number, align 4
  br label %11

11:
  %12 = phi i64 [ -1, %8 ], [ %6, %3 ]
  ret i64 %12
}

define weak dso_local signext range(i32 0, 2) i32 @isatty(i32 noundef signext %0) local_unnamed_addr #1 {
  %2 = alloca [16 x i64], align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %3 = sext i32 %0 to i64
  %4 = ptrtoint ptr %2 to i64
  %5 = call i64 @__syscall(i64 noundef %3, i64 noundef 21505, i64 noundef %4, i64 noundef 0, i64 noundef 0, i64 noundef 29) #6
  %6 = icmp eq i64 %5, 0
  %7 = zext i1 %6 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  ret i32 %7
}

declare dso_local i64 @__syscall(i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef, i64 noundef) local_unnamed_addr #4

define weak dso_local signext i32 @unlink(ptr noundef %0) local_unnamed_addr #1 {
  %2 = ptrtoint ptr %0 to i64
  %3 = tail call i64 @__syscall(i64 noundef -100, i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 35) #6
  %4 = icmp ult i64 %3, -4095
  br i1 %4, label %8, label %5

5:
  %6 = trunc nsw i64 %3 to i32
  %7 = sub nsw i32 0, %6
  store i32 %7, ptr @__errno_location.number, align 4
  br label %8

8:
  %9 = phi i64 [ -1, %5 ], [ %3, %1 ]
  %10 = trunc i64 %9 to i32
  ret i32 %10
}

define weak dso_local signext i32 @remove(ptr noundef %0) local_unnamed_addr #1 {
  %2 = ptrtoint ptr %0 to i64
  %3 = tail call i64 @__syscall(i64 noundef -100, i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 35) #6
  %4 = icmp ult i64 %3, -4095
  br i1 %4, label %8, label %5

5:
  %6 = trunc nsw i64 %3 to i32
  %7 = sub nsw i32 0, %6
  store i32 %7, ptr @__errno_location.number, align 4
  br label %13

8:
  %9 = and i64 %3, 4294967295
  %10 = icmp eq i64 %9, 0
  br i1 %10, label %25, label %11

11:
  %12 = load i32, ptr @__errno_location.number, align 4
  br label %13

13:
  %14 = phi i32 [ %12, %11 ], [ %7, %5 ]
  %15 = icmp eq i32 %14, 21
  br i1 %15, label %16, label %25

16:
  %17 = tail call i64 @__syscall(i64 noundef -100, i64 noundef %2, i64 noundef 512, i64 noundef 0, i64 noundef 0, i64 noundef 35) #6
  %18 = icmp ult i64 %17, -4095
  br i1 %18, label %22, label %19

19:
  %20 = trunc nsw i64 %17 to i32
  %21 = sub nsw i32 0, %20
  store i32 %21, ptr @__errno_location.number, align 4
  br label %22

22:
  %23 = phi i64 [ -1, %19 ], [ %17, %16 ]
  %24 = trunc i64 %23 to i32
  br label %25

25:
  %26 = phi i32 [ 0, %8 ], [ %24, %22 ], [ -1, %13 ]
  ret i32 %26
}

define weak dso_local signext i32 @rename(ptr noundef %0, ptr noundef %1) local_unnamed_addr #1 {
  %3 = ptrtoint ptr %0 to i64
  %4 = ptrtoint ptr %1 to i64
  %5 = tail call i64 @__syscall(i64 noundef -100, i64 noundef %3, i64 noundef -100, i64 noundef %4, i64 noundef 0, i64 noundef 276) #6
  %6 = icmp ult i64 %5, -4095
  br i1 %6, label %10, label %7

7:
  %8 = trunc nsw i64 %5 to i32
  %9 = sub nsw i32 0, %8
  store i32 %9, ptr @__errno_location.number, align 4
  br label %10

10:
  %11 = phi i64 [ -1, %7 ], [ %5, %2 ]
  %12 = trunc i64 %11 to i32
  ret i32 %12
}

define weak dso_local ptr @sbrk(i64 noundef %0) local_unnamed_addr #1 {
  %2 = tail call i64 @__syscall(i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 214) #6
  %3 = add i64 %2, %0
  %4 = tail call i64 @__syscall(i64 noundef %3, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 214) #6
  %5 = icmp eq i64 %4, %3
  br i1 %5, label %6, label %8

6:
  %7 = inttoptr i64 %2 to ptr
  br label %9

8:
  store i32 12, ptr @__errno_location.number, align 4
  br label %9

9:
  %10 = phi ptr [ %7, %6 ], [ inttoptr (i64 -1 to ptr), %8 ]
  ret ptr %10
}

define weak dso_local signext i32 @__riscv_flush_icache(ptr noundef %0, ptr noundef %1, i64 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %0 to i64
  %5 = ptrtoint ptr %1 to i64
  %6 = tail call i64 @__syscall(i64 noundef %4, i64 noundef %5, i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 259) #6
  %7 = icmp ult i64 %6, -4095
  br i1 %7, label %11, label %8

8:
  %9 = trunc nsw i64 %6 to i32
  %10 = sub nsw i32 0, %9
  store i32 %10, ptr @__errno_location.number, align 4
  br label %11

11:
  %12 = phi i64 [ -1, %8 ], [ %6, %3 ]
  %13 = trunc i64 %12 to i32
  ret i32 %13
}

define weak dso_local void @__clear_cache(ptr noundef %0, ptr noundef %1) local_unnamed_addr #1 {
  %3 = ptrtoint ptr %0 to i64
  %4 = ptrtoint ptr %1 to i64
  %5 = tail call i64 @__syscall(i64 noundef %3, i64 noundef %4, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 259) #6
  %6 = icmp ult i64 %5, -4095
  br i1 %6, label %10, label %7

7:
  %8 = trunc nsw i64 %5 to i32
  %9 = sub nsw i32 0, %8
  store i32 %9, ptr @__errno_location.number, align 4
  br label %10

10:
  ret void
}

define weak dso_local signext i32 @getpid() local_unnamed_addr #1 {
  %1 = tail call i64 @__syscall(i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 172) #6
  %2 = icmp ult i64 %1, -4095
  br i1 %2, label %6, label %3

3:
  %4 = trunc nsw i64 %1 to i32
  %5 = sub nsw i32 0, %4
  store i32 %5, ptr @__errno_location.number, align 4
  br label %6

6:
  %7 = phi i64 [ -1, %3 ], [ %1, %0 ]
  %8 = trunc i64 %7 to i32
  ret i32 %8
}

define weak dso_local signext i32 @raise(i32 noundef signext %0) local_unnamed_addr #1 {
  %2 = tail call i64 @__syscall(i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 172) #6
  %3 = icmp ult i64 %2, -4095
  br i1 %3, label %7, label %4

4:
  %5 = trunc nsw i64 %2 to i32
  %6 = sub nsw i32 0, %5
  store i32 %6, ptr @__errno_location.number, align 4
  br label %7

7:
  %8 = phi i64 [ -1, %4 ], [ %2, %1 ]
  %9 = shl i64 %8, 32
  %10 = ashr exact i64 %9, 32
  %11 = sext i32 %0 to i64
  %12 = tail call i64 @__syscall(i64 noundef %10, i64 noundef %11, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 129) #6
  %13 = icmp ult i64 %12, -4095
  br i1 %13, label %17, label %14

14:
  %15 = trunc nsw i64 %12 to i32
  %16 = sub nsw i32 0, %15
  store i32 %16, ptr @__errno_location.number, align 4
  br label %17

17:
  %18 = phi i64 [ -1, %14 ], [ %12, %7 ]
  %19 = trunc i64 %18 to i32
  ret i32 %19
}

define weak dso_local ptr @signal(i32 noundef signext %0, ptr noundef %1) local_unnamed_addr #1 {
  %3 = alloca %struct.anon, align 8
  %4 = alloca %struct.anon, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  store ptr %1, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %3, i64 8
  store i64 268435456, ptr %5, align 8
  %6 = getelementptr inbounds nuw i8, ptr %3, i64 16
  store i64 0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i64 24
  store i64 0, ptr %7, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #7
  %8 = sext i32 %0 to i64
  %9 = ptrtoint ptr %3 to i64
  %10 = ptrtoint ptr %4 to i64
  %11 = call i64 @__syscall(i64 noundef %8, i64 noundef %9, i64 noundef %10, i64 noundef 8, i64 noundef 0, i64 noundef 134) #6
  %12 = freeze i64 %11
  %13 = icmp ult i64 %12, -4095
  br i1 %13, label %17, label %14

14:
  %15 = trunc nsw i64 %12 to i32
  %16 = sub nsw i32 0, %15
  store i32 %16, ptr @__errno_location.number, align 4
  br label %21

17:
  %18 = icmp eq i64 %12, 0
  %19 = load ptr, ptr %4, align 8
  %20 = select i1 %18, ptr %19, ptr inttoptr (i64 -1 to ptr)
  br label %21

21:
  %22 = phi ptr [ inttoptr (i64 -1 to ptr), %14 ], [ %20, %17 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #7
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret ptr %22
}

define weak dso_local void @_exit(i32 noundef signext %0) #5 {
  %2 = sext i32 %0 to i64
  br label %3

3:
  %4 = tail call i64 @__syscall(i64 noundef %2, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 0, i64 noundef 94) #6
  br label %3
}

define weak dso_local void @abort() local_unnamed_addr #5 {
  %1 = tail call signext i32 @raise(i32 noundef signext 6) #8
  %2 = tail call ptr @signal(i32 noundef signext 6, ptr noundef null) #8
  %3 = tail call signext i32 @raise(i32 noundef signext 6) #8
  tail call void @_exit(i32 noundef signext 134) #9
  unreachable
}

attributes #0 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(none) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn }
attributes #4 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { noimplicitfloat noreturn nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #7 = { nounwind }
attributes #8 = { nobuiltin noimplicitfloat "no-builtins" }
attributes #9 = { nobuiltin noimplicitfloat noreturn "no-builtins" }

