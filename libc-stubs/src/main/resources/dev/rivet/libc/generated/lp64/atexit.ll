; Generated from atexit.c by libc-stubs/generate. Do not edit.
source_filename = "atexit.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S128"
target triple = "riscv64-unknown-unknown-elf"

@latest = internal unnamed_addr global ptr null, align 8
@__run_exit_handlers = external dso_local local_unnamed_addr global ptr, align 8
@__dso_handle = weak dso_local local_unnamed_addr global ptr null, align 8

@__cxa_thread_atexit = weak dso_local alias i32 (ptr, ptr, ptr), ptr @__cxa_atexit

define weak dso_local signext range(i32 -1, 1) i32 @__cxa_atexit(ptr noundef %0, ptr noundef %1, ptr readnone captures(none) %2) #0 {
  %4 = tail call ptr @malloc(i64 noundef 24) #2
  %5 = icmp eq ptr %4, null
  br i1 %5, label %10, label %6

6:
  %7 = load ptr, ptr @latest, align 8
  store ptr %0, ptr %4, align 8
  %8 = getelementptr inbounds nuw i8, ptr %4, i64 8
  store ptr %1, ptr %8, align 8
  %9 = getelementptr inbounds nuw i8, ptr %4, i64 16
  store ptr %7, ptr %9, align 8
  store ptr %4, ptr @latest, align 8
  store ptr @run_handlers, ptr @__run_exit_handlers, align 8
  br label %10

10:
  %11 = phi i32 [ 0, %6 ], [ -1, %3 ]
  ret i32 %11
}

declare dso_local ptr @malloc(i64 noundef) local_unnamed_addr #1

define internal void @run_handlers() #0 {
  %1 = load ptr, ptr @latest, align 8
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %4

3:
  ret void

4:
  %5 = phi ptr [ %11, %4 ], [ %1, %0 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i64 16
  %7 = load ptr, ptr %6, align 8
  store ptr %7, ptr @latest, align 8
  %8 = load ptr, ptr %5, align 8
  %9 = getelementptr inbounds nuw i8, ptr %5, i64 8
  %10 = load ptr, ptr %9, align 8
  tail call void %8(ptr noundef %10) #2
  %11 = load ptr, ptr @latest, align 8
  %12 = icmp eq ptr %11, null
  br i1 %12, label %3, label %4
}

define weak dso_local signext range(i32 -1, 1) i32 @atexit(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call ptr @malloc(i64 noundef 24) #2
  %3 = icmp eq ptr %2, null
  br i1 %3, label %8, label %4

4:
  %5 = load ptr, ptr @latest, align 8
  store ptr @call, ptr %2, align 8
  %6 = getelementptr inbounds nuw i8, ptr %2, i64 8
  store ptr %0, ptr %6, align 8
  %7 = getelementptr inbounds nuw i8, ptr %2, i64 16
  store ptr %5, ptr %7, align 8
  store ptr %2, ptr @latest, align 8
  store ptr @run_handlers, ptr @__run_exit_handlers, align 8
  br label %8

8:
  %9 = phi i32 [ 0, %4 ], [ -1, %1 ]
  ret i32 %9
}

define internal void @call(ptr noundef readonly captures(none) %0) #0 {
  tail call void %0() #2
  ret void
}

attributes #0 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

