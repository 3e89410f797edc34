; Generated from system.c by libc-stubs/generate. Do not edit.
source_filename = "system.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

%struct.anon = type { ptr, i32, i64, i64 }

@__errno_location.number = internal global i32 0, align 4
@environ = weak dso_local local_unnamed_addr global ptr null, align 4

@_Exit = weak dso_local alias void (i32), ptr @_exit

define weak dso_local noundef nonnull ptr @__errno_location() local_unnamed_addr #0 {
  ret ptr @__errno_location.number
}

define weak dso_local range(i32 -1, -4095) i32 @read(i32 noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 @__syscall(i32 noundef %0, i32 noundef %4, i32 noundef %2, i32 noundef 0, i32 noundef 0, i32 noundef 63) #6
  %6 = icmp ult i32 %5, -4095
  br i1 %6, label %9, label %7

7:
  %8 = sub nsw i32 0, %5
  store i32 %8, ptr @__errno_location.number, align 4
  br label %9

9:
  %10 = phi i32 [ -1, %7 ], [ %5, %3 ]
  ret i32 %10
}

define weak dso_local range(i32 -1, -4095) i32 @write(i32 noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 @__syscall(i32 noundef %0, i32 noundef %4, i32 noundef %2, i32 noundef 0, i32 noundef 0, i32 noundef 64) #6
  %6 = icmp ult i32 %5, -4095
  br i1 %6, label %9, label %7

7:
  %8 = sub nsw i32 0, %5
  store i32 %8, ptr @__errno_location.number, align 4
  br label %9

9:
  %10 = phi i32 [ -1, %7 ], [ %5, %3 ]
  ret i32 %10
}

define weak dso_local range(i32 -1, -4095) i32 @open(ptr noundef %0, i32 noundef %1, ...) local_unnamed_addr #1 {
  %3 = alloca ptr, align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  call void @llvm.va_start.p0(ptr nonnull %3)
  %4 = and i32 %1, 64
  %5 = icmp eq i32 %4, 0
  br i1 %5, label %10, label %6

6:
  %7 = load ptr, ptr %3, align 4
  %8 = getelementptr inbounds nuw i8, ptr %7, i32 4
  store ptr %8, ptr %3, align 4
  %9 = load i32, ptr %7, align 4
  br label %10

10:
  %11 = phi i32 [ %9, %6 ], [ 0, %2 ]
  call void @llvm.va_end.p0(ptr nonnull %3)
  %12 = ptrtoint ptr %0 to i32
  %13 = call i32 @__syscall(i32 noundef -100, i32 noundef %12, i32 noundef %1, i32 noundef %11, i32 noundef 0, i32 noundef 56) #6
  %14 = icmp ult i32 %13, -4095
  br i1 %14, label %17, label %15

15:
  %16 = sub nsw i32 0, %13
  store i32 %16, ptr @__errno_location.number, align 4
  br label %17

17:
  %18 = phi i32 [ -1, %15 ], [ %13, %10 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret i32 %18
}

declare void @llvm.lifetime.start.p0(ptr captures(none)) #2

declare void @llvm.va_start.p0(ptr) #3

declare void @llvm.va_end.p0(ptr) #3

declare void @llvm.lifetime.end.p0(ptr captures(none)) #2

define weak dso_local range(i32 -1, -4095) i32 @close(i32 noundef %0) local_unnamed_addr #1 {
  %2 = tail call i32 @__syscall(i32 noundef %0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 57) #6
  %3 = icmp ult i32 %2, -4095
  br i1 %3, label %6, label %4

4:
  %5 = sub nsw i32 0, %2
  store i32 %5, ptr @__errno_location.number, align 4
  br label %6

6:
  %7 = phi i32 [ -1, %4 ], [ %2, %1 ]
  ret i32 %7
}

define weak dso_local i64 @lseek(i32 noundef %0, i64 noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = alloca i64, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #7
  %5 = lshr i64 %1, 32
  %6 = trunc nuw i64 %5 to i32
  %7 = trunc i64 %1 to i32
  %8 = ptrtoint ptr %4 to i32
  %9 = call i32 @__syscall(i32 noundef %0, i32 noundef %6, i32 noundef %7, i32 noundef %8, i32 noundef %2, i32 noundef 62) #6
  %10 = freeze i32 %9
  %11 = icmp ult i32 %10, -4095
  br i1 %11, label %14, label %12

12:
  %13 = sub nsw i32 0, %10
  store i32 %13, ptr @__errno_location.number, align 4
  br label %18

14:
  %15 = icmp eq i32 %10, 0
  %16 = load i64, ptr %4, align 8
  %17 = select i1 %15, i64 %16, i64 -1
  br label %18

18:
  %19 = phi i64 [ -1, %12 ], [ %17, %14 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #7
  ret i64 %19
}

define weak dso_local range(i32 0, 2) i32 @isatty(i32 noundef %0) local_unnamed_addr #1 {
  %2 = alloca [16 x i32], align 4
  call void @llvm.lifetime.start.p0(ptr nonnull %2) #7
  %3 = ptrtoint ptr %2 to i32
  %4 = call i32 @__syscall(i32 noundef %0, i32 noundef 21505, i32 noundef %3, i32 noundef 0, i32 noundef 0, i32 noundef 29) #6
  %5 = icmp eq i32 %4, 0
  %6 = zext i1 %5 to i32
  call void @llvm.lifetime.end.p0(ptr nonnull %2) #7
  ret i32 %6
}

declare dso_local i32 @__syscall(i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef, i32 noundef) local_unnamed_addr #4

define weak dso_local range(i32 -1, -4095) i32 @unlink(ptr noundef %0) local_unnamed_addr #1 {
  %2 = ptrtoint ptr %0 to i32
  %3 = tail call i32 @__syscall(i32 noundef -100, i32 noundef %2, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 35) #6
  %4 = icmp ult i32 %3, -4095
  br i1 %4, label %7, label %5

5:
  %6 = sub nsw i32 0, %3
  store i32 %6, ptr @__errno_location.number, align 4
  br label %7

7:
  %8 = phi i32 [ -1, %5 ], [ %3, %1 ]
  ret i32 %8
}

define weak dso_local range(i32 -1, -4095) i32 @remove(ptr noundef %0) local_unnamed_addr #1 {
  %2 = ptrtoint ptr %0 to i32
  %3 = tail call i32 @__syscall(i32 noundef -100, i32 noundef %2, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 35) #6
  %4 = icmp ult i32 %3, -4095
  br i1 %4, label %7, label %5

5:
  %6 = sub nsw i32 0, %3
  store i32 %6, ptr @__errno_location.number, align 4
  br label %11

7:
  %8 = icmp eq i32 %3, 0
  br i1 %8, label %19, label %9

9:
  %10 = load i32, ptr @__errno_location.number, align 4
  br label %11

11:
  %12 = phi i32 [ %10, %9 ], [ %6, %5 ]
  %13 = icmp eq i32 %12, 21
  br i1 %13, label %14, label %19

14:
  %15 = tail call i32 @__syscall(i32 noundef -100, i32 noundef %2, i32 noundef 512, i32 noundef 0, i32 noundef 0, i32 noundef 35) #6
  %16 = icmp ult i32 %15, -4095
  br i1 %16, label %19, label %17

17:
  %18 = sub nsw i32 0, %15
  store i32 %18, ptr @__errno_location.number, align 4
  br label %19

19:
  %20 = phi i32 [ 0, %7 ], [ -1, %11 ], [ -1, %17 ], [ %15, %14 ]
  ret i32 %20
}

define weak dso_local range(i32 -1, -4095) i32 @rename(ptr noundef %0, ptr noundef %1) local_unnamed_addr #1 {
  %3 = ptrtoint ptr %0 to i32
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 @__syscall(i32 noundef -100, i32 noundef %3, i32 noundef -100, i32 noundef %4, i32 noundef 0, i32 noundef 276) #6
  %6 = icmp ult i32 %5, -4095
  br i1 %6, label %9, label %7

7:
  %8 = sub nsw i32 0, %5
  store i32 %8, ptr @__errno_location.number, align 4
  br label %9

9:
  %10 = phi i32 [ -1, %7 ], [ %5, %2 ]
  ret i32 %10
}

define weak dso_local ptr @sbrk(i32 noundef %0) local_unnamed_addr #1 {
  %2 = tail call i32 @__syscall(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 214) #6
  %3 = add i32 %2, %0
  %4 = tail call i32 @__syscall(i32 noundef %3, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 214) #6
  %5 = icmp eq i32 %4, %3
  br i1 %5, label %6, label %8

6:
  %7 = inttoptr i32 %2 to ptr
  br label %9

8:
  store i32 12, ptr @__errno_location.number, align 4
  br label %9

9:
  %10 = phi ptr [ %7, %6 ], [ inttoptr (i32 -1 to ptr), %8 ]
  ret ptr %10
}

define weak dso_local range(i32 -1, -4095) i32 @__riscv_flush_icache(ptr noundef %0, ptr noundef %1, i32 noundef %2) local_unnamed_addr #1 {
  %4 = ptrtoint ptr %0 to i32
  %5 = ptrtoint ptr %1 to i32
  %6 = tail call i32 @__syscall(i32 noundef %4, i32 noundef %5, i32 noundef %2, i32 noundef 0, i32 noundef 0, i32 noundef 259) #6
  %7 = icmp ult i32 %6, -4095
  br i1 %7, label %10, label %8

8:
  %9 = sub nsw i32 0, %6
  store i32 %9, ptr @__errno_location.number, align 4
  br label %10

10:
  %11 = phi i32 [ -1, %8 ], [ %6, %3 ]
  ret i32 %11
}

define weak dso_local void @__clear_cache(ptr noundef %0, ptr noundef %1) local_unnamed_addr #1 {
  %3 = ptrtoint ptr %0 to i32
  %4 = ptrtoint ptr %1 to i32
  %5 = tail call i32 @__syscall(i32 noundef %3, i32 noundef %4, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 259) #6
  %6 = icmp ult i32 %5, -4095
  br i1 %6, label %9, label %7

7:
  %8 = sub nsw i32 0, %5
  store i32 %8, ptr @__errno_location.number, align 4
  br label %9

9:
  ret void
}

define weak dso_local range(i32 -1, -4095) i32 @getpid() local_unnamed_addr #1 {
  %1 = tail call i32 @__syscall(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 172) #6
  %2 = icmp ult i32 %1, -4095
  br i1 %2, label %5, label %3

3:
  %4 = sub nsw i32 0, %1
  store i32 %4, ptr @__errno_location.number, align 4
  br label %5

5:
  %6 = phi i32 [ -1, %3 ], [ %1, %0 ]
  ret i32 %6
}

define weak dso_local range(i32 -1, -4095) i32 @raise(i32 noundef %0) local_unnamed_addr #1 {
  %2 = tail call i32 @__syscall(i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 172) #6
  %3 = icmp ult i32 %2, -4095
  br i1 %3, label %6, label %4

4:
  %5 = sub nsw i32 0, %2
  store i32 %5, ptr @__errno_location.number, align 4
  br label %6

6:
  %7 = phi i32 [ -1, %4 ], [ %2, %1 ]
  %8 = tail call i32 @__syscall(i32 noundef %7, i32 noundef %0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 129) #6
  %9 = icmp ult i32 %8, -4095
  br i1 %9, label %12, label %10

10:
  %11 = sub nsw i32 0, %8
  store i32 %11, ptr @__errno_location.number, align 4
  br label %12

12:
  %13 = phi i32 [ -1, %10 ], [ %8, %6 ]
  ret i32 %13
}

define weak dso_local ptr @signal(i32 noundef %0, ptr noundef %1) local_unnamed_addr #1 {
  %3 = alloca %struct.anon, align 8
  %4 = alloca %struct.anon, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #7
  store ptr %1, ptr %3, align 8
  %5 = getelementptr inbounds nuw i8, ptr %3, i32 4
  store i32 268435456, ptr %5, align 4
  %6 = getelementptr inbounds nuw i8, ptr %3, i32 8
  store i64 0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %3, i32 16
  store i64 0, ptr %7, align 8
  call void @llvm.lifetime.start.p0(ptr nonnull %4) #7
  %8 = ptrtoint ptr %3 to i32
  %9 = ptrtoint ptr %4 to i32
  %10 = call i32 @__syscall(i32 noundef %0, i32 noundef %8, i32 noundef %9, i32 noundef 8, i32 noundef 0, i32 noundef 134) #6
  %11 = freeze i32 %10
  %12 = icmp ult i32 %11, -4095
  br i1 %12, label %15, label %13

13:
  %14 = sub nsw i32 0, %11
  store i32 %14, ptr @__errno_location.number, align 4
  br label %19

15:
  %16 = icmp eq i32 %11, 0
  %17 = load ptr, ptr %4, align 8
  %18 = select i1 %16, ptr %17, ptr inttoptr (i32 -1 to ptr)
  br label %19

19:
  %20 = phi ptr [ inttoptr (i32 -1 to ptr), %13 ], [ %18, %15 ]
  call void @llvm.lifetime.end.p0(ptr nonnull %4) #7
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #7
  ret ptr %20
}

define weak dso_local void @_exit(i32 noundef %0) #5 {
  br label %2

2:
  %3 = tail call i32 @__syscall(i32 noundef %0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 0, i32 noundef 94) #6
  br label %2
}

define weak dso_local void @abort() local_unnamed_addr #5 {
  %1 = tail call i32 @raise(i32 noundef 6) #8
  %2 = tail call ptr @signal(i32 noundef 6, ptr noundef null) #8
  %3 = tail call i32 @raise(i32 noundef 6) #8
  tail call void @_exit(i32 noundef 134) #9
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

