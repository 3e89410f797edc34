; Generated from exit.c by libc-stubs/generate. Do not edit.
source_filename = "exit.c"
target datalayout = "e-m:e-p:32:32-i64:64-n32-S128"
target triple = "riscv32-unknown-unknown-elf"

@__run_exit_handlers = weak dso_local local_unnamed_addr global ptr null, align 4
@__fini_array_end = external dso_local global [0 x ptr], align 4
@__fini_array_start = external dso_local global [0 x ptr], align 4
@__flush_at_exit = weak dso_local local_unnamed_addr global ptr null, align 4

define weak dso_local void @exit(i32 noundef %0) local_unnamed_addr #0 {
  %2 = load ptr, ptr @__run_exit_handlers, align 4
  %3 = icmp eq ptr %2, null
  br i1 %3, label %5, label %4

4:
  tail call void %2() #2
  br label %5

5:
  %6 = icmp eq ptr @__fini_array_end, @__fini_array_start
  br i1 %6, label %7, label %10

7:
  %8 = load ptr, ptr @__flush_at_exit, align 4
  %9 = icmp eq ptr %8, null
  br i1 %9, label %17, label %15

10:
  %11 = phi ptr [ %12, %10 ], [ @__fini_array_end, %5 ]
  %12 = getelementptr inbounds i8, ptr %11, i32 -4
  %13 = load ptr, ptr %12, align 4
  tail call void %13() #2
  %14 = icmp eq ptr %12, @__fini_array_start
  br i1 %14, label %7, label %10

15:
  %16 = tail call i32 %8(ptr noundef null) #2
  br label %17

17:
  tail call void @_exit(i32 noundef %0) #3
  unreachable
}

declare dso_local void @_exit(i32 noundef) local_unnamed_addr #1

attributes #0 = { noimplicitfloat noreturn nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #3 = { nobuiltin noimplicitfloat noreturn nounwind "no-builtins" }

