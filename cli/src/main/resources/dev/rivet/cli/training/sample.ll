; For the launcher's training run: a little of what front ends write, beyond libc-stubs' own IR.
%pair = type { i32, double }

@format = private unnamed_addr constant [7 x i8] c"%d %f\0A\00", align 1
@table = internal global [2 x %pair] [%pair { i32 1, double 2.5 }, %pair zeroinitializer]
@counter = thread_local global i32 0
$shared = comdat any

declare i32 @printf(ptr, ...)
declare i32 @puts(ptr)

define internal i32 @personality(...) {
  ret i32 0
}

define linkonce_odr i32 @shared(i32 %n) comdat personality ptr @personality {
entry:
  invoke i32 @puts(ptr @format) to label %fine unwind label %cleanup
fine:
  %old = atomicrmw add ptr @counter, i32 %n seq_cst
  %same = call i32 asm "mv $0, $1", "=r,r"(i32 %old)
  ret i32 %same
cleanup:
  %thrown = landingpad { ptr, i32 } cleanup
  ret i32 1
}

define i32 @main() #0 {
  %slot = alloca i32
  store i32 3, ptr %slot
  %n = load i32, ptr %slot, !tbaa !1
  %field = getelementptr inbounds %pair, ptr @table, i32 0, i32 1
  %x = load double, ptr %field
  %result = call i32 @shared(i32 %n)
  call i32 (ptr, ...) @printf(ptr @format, i32 %n, double %x)
  ret i32 %result
}

attributes #0 = { nounwind uwtable }

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"wchar_size", i32 4}
!1 = !{!2, !2, i64 0}
!2 = !{!"int", !3, i64 0}
!3 = !{!"types"}
