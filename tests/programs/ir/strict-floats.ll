; options: -march=rv64gc
; Constrained operations obey the rounding mode, and raise exactly the exceptions that they should.
; Each check that fails exits with its own number.

@nan = global double 0x7FF8000000000000
@half = global double 0.5

declare void @exit(i32)

; Checks the accrued exceptions, and clears them.
define internal void @raised(i32 %number, i64 %expected) strictfp {
  %flags = call i64 asm sideeffect "fsflags $0, zero", "=r"() strictfp
  %same = icmp eq i64 %flags, %expected
  br i1 %same, label %good, label %bad
bad:
  call void @exit(i32 %number) strictfp
  unreachable
good:
  ret void
}

define i32 @main() strictfp {
  %nan = load double, ptr @nan
  %half = load double, ptr @half
  %quiet = call i1 @llvm.experimental.constrained.fcmp.f64(double %nan, double %half, metadata !"olt", metadata !"fpexcept.strict") strictfp
  call void @raised(i32 1, i64 0) strictfp
  %loud = call i1 @llvm.experimental.constrained.fcmps.f64(double %nan, double %half, metadata !"oeq", metadata !"fpexcept.strict") strictfp
  call void @raised(i32 2, i64 16) strictfp
  %unused = call double @llvm.experimental.constrained.fdiv.f64(double 1.0, double 0.0, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  call void @raised(i32 3, i64 8) strictfp

  call void @llvm.set.rounding(i32 2) strictfp
  %mode = call i32 @llvm.get.rounding() strictfp
  %up = call i64 @llvm.experimental.constrained.lrint.i64.f64(double %half, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  call void @llvm.set.rounding(i32 3) strictfp
  %down = call i64 @llvm.experimental.constrained.lrint.i64.f64(double %half, metadata !"round.dynamic", metadata !"fpexcept.strict") strictfp
  call void @raised(i32 4, i64 1) strictfp
  %step = sub i64 %up, %down
  %one = trunc i64 %step to i32
  %three = add i32 %one, %mode
  %status = xor i32 %three, 3
  ret i32 %status
}
