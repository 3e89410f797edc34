; Generated from atexit.c by libc-stubs/generate. Do not edit.
source_filename = "atexit.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S32"
target triple = "riscv32-unknown-unknown-elf"

@latest = internal unnamed_addr global ptr null, align 4
@__run_exit_handlers = external dso_local local_unnamed_addr global ptr, align 4
@__dso_handle = weak dso_local local_unnamed_addr global ptr null, align 4

@__cxa_thread_atexit = weak dso_local alias i32 (ptr, ptr, ptr), ptr @__cxa_atexit

define weak dso_local range(i32 -1, 1) i32 @__cxa_atexit(ptr noundef %0, ptr noundef %1, ptr readnone captures(none) %2) #0 {
  %4 = tail call ptr @malloc(i32 noundef 12) #2
  %5 = icmp eq ptr %4, null
  br i1 %5, label %10, label %6

6:
  %7 = load ptr, ptr @latest, align 4
  store ptr %0, ptr %4, align 4
  %8 = getelementptr inbounds nuw i8, ptr %4, i32 4
  store ptr %1, ptr %8, align 4
  %9 = getelementptr inbounds nuw i8, ptr %4, i32 8
  store ptr %7, ptr %9, align 4
  store ptr %4, ptr @latest, align 4
  store ptr @run_handlers, ptr @__run_exit_handlers, align 4
  br label %10

10:
  %11 = phi i32 [ 0, %6 ], [ -1, %3 ]
  ret i32 %11
}

declare dso_local ptr @malloc(i32 noundef) local_unnamed_addr #1

define internal void @run_handlers() #0 {
  %1 = load ptr, ptr @latest, align 4
  %2 = icmp eq ptr %1, null
  br i1 %2, label %3, label %4

3:
  ret void

4:
  %5 = phi ptr [ %11, %4 ], [ %1, %0 ]
  %6 = getelementptr inbounds nuw i8, ptr %5, i32 8
  %7 = load ptr, ptr %6, align 4
  store ptr %7, ptr @latest, align 4
  %8 = load ptr, ptr %5, align 4
  %9 = getelementptr inbounds nuw i8, ptr %5, i32 4
  %10 = load ptr, ptr %9, align 4
  tail call void %8(ptr noundef %10) #2
  %11 = load ptr, ptr @latest, align 4
  %12 = icmp eq ptr %11, null
  br i1 %12, label %3, label %4
}

define weak dso_local range(i32 -1, 1) i32 @atexit(ptr noundef %0) local_unnamed_addr #0 {
  %2 = tail call ptr @malloc(i32 noundef 12) #2
  %3 = icmp eq ptr %2, null
  br i1 %3, label %8, label %4

4:
  %5 = load ptr, ptr @latest, align 4
  store ptr @call, ptr %2, align 4
  %6 = getelementptr inbounds nuw i8, ptr %2, i32 4
  store ptr %0, ptr %6, align 4
  %7 = getelementptr inbounds nuw i8, ptr %2, i32 8
  store ptr %5, ptr %7, align 4
  store ptr %2, ptr @latest, align 4
  store ptr @run_handlers, ptr @__run_exit_handlers, align 4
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

