; Generated from cxx.c by libc-stubs/generate. Do not edit.
source_filename = "cxx.c"
target datalayout = "e-m:e-p:64:64-i64:64-i128:128-n32:64-S64"
target triple = "riscv64-unknown-unknown-elf"

@_ZdaPv = weak dso_local alias void (ptr), ptr @_ZdlPv
@_Znam = weak dso_local alias ptr (i64), ptr @_Znwm
@_ZdaPvm = weak dso_local alias void (ptr, i64), ptr @_ZdlPvm

define weak dso_local void @__cxa_pure_virtual() local_unnamed_addr #0 {
  tail call void @abort() #6
  unreachable
}

declare dso_local void @abort() local_unnamed_addr #1

define weak dso_local signext range(i32 0, 2) i32 @__cxa_guard_acquire(ptr noundef readonly captures(none) %0) local_unnamed_addr #2 {
  %2 = load i8, ptr %0, align 1
  %3 = icmp eq i8 %2, 0
  %4 = zext i1 %3 to i32
  ret i32 %4
}

define weak dso_local void @__cxa_guard_release(ptr noundef writeonly captures(none) initializes((0, 1)) %0) local_unnamed_addr #3 {
  store i8 1, ptr %0, align 1
  ret void
}

define weak dso_local void @_ZdlPv(ptr noundef %0) #4 {
  tail call void @free(ptr noundef %0) #7
  ret void
}

define weak dso_local nonnull ptr @_Znwm(i64 noundef %0) #4 {
  %2 = tail call ptr @malloc(i64 noundef %0) #7
  %3 = icmp eq ptr %2, null
  br i1 %3, label %4, label %5

4:
  tail call void @abort() #6
  unreachable

5:
  ret ptr %2
}

define weak dso_local void @_ZdlPvm(ptr noundef %0, i64 %1) #4 {
  tail call void @free(ptr noundef %0) #7
  ret void
}

declare dso_local void @free(ptr noundef) local_unnamed_addr #5

declare dso_local ptr @malloc(i64 noundef) local_unnamed_addr #5

attributes #0 = { noimplicitfloat noreturn nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #1 = { noimplicitfloat noreturn "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #2 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: read) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #3 = { mustprogress nofree noimplicitfloat norecurse nosync nounwind willreturn memory(argmem: write) uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #4 = { noimplicitfloat nounwind uwtable "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #5 = { noimplicitfloat "no-builtins" "no-trapping-math"="true" "stack-protector-buffer-size"="8" }
attributes #6 = { nobuiltin noimplicitfloat noreturn nounwind "no-builtins" }
attributes #7 = { nobuiltin noimplicitfloat nounwind "no-builtins" }

