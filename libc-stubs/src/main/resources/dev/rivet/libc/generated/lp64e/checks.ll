; Generated from checks.c by libc-stubs/generate. Do not edit.
source_filename = "checks.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

@__stack_chk_guard = weak dso_local local_unnamed_addr global i64 -7121221799182747904, align 8
@.str = private unnamed_addr constant [25 x i8] c"stack smashing detected\0A\00", align 1
@stderr = external dso_local local_unnamed_addr global ptr, align 8
@stdout = external dso_local local_unnamed_addr global ptr, align 8
@.str.1 = private unnamed_addr constant [35 x i8] c"%s:%u: %s: Assertion `%s' failed.\0A\00", align 1

define weak dso_local void @__stack_chk_fail() local_unnamed_addr #0 {
  %1 = load ptr, ptr @stderr, align 8
  %2 = tail call signext i32 @fputs(ptr noundef nonnull @.str, ptr noundef %1) #3
  tail call void @abort() #4
  unreachable
}

declare dso_local signext i32 @fputs(ptr noundef, ptr noundef) local_unnamed_addr #1

declare dso_local void @abort() local_unnamed_addr #2

define weak dso_local void @__assert_fail(ptr noundef %0, ptr noundef %1, i32 noundef signext %2, ptr noundef %3) local_unnamed_addr #0 {
  %5 = load ptr, ptr @stdout, align 8
  %6 = tail call signext i32 @fflush(ptr noundef %5) #3
  %7 = load ptr, ptr @stderr, align 8
  %8 = tail call signext i32 (ptr, ptr, ...) @fprintf(ptr noundef %7, ptr noundef nonnull @.str.1, ptr noundef %1, i32 noundef signext %2, ptr noundef %3, ptr noundef %0) #3
  tail call void @abort() #4
  unreachable
}

declare dso_local signext i32 @fflush(ptr noundef) local_unnamed_addr #1

declare dso_local signext i32 @fprintf(ptr noundef, ptr noundef, ...) local_unnamed_addr #1

attributes #0 = { noimplicitfloat noreturn nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { noimplicitfloat noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { nobuiltin noimplicitfloat nounwind "no-builtins" }
attributes #4 = { nobuiltin noimplicitfloat noreturn nounwind "no-builtins" }

