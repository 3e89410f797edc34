; RUN outlined: rivet compile -S -Oz %s -o - | grep outlined.*:$|^(table|variable|second|third):|hi\(
; The linker may drop a section group, so shared code must not name the group's local symbols:
; neither a function's table of constants, nor a local variable.

$table = comdat any
$variable = comdat any

@own = internal global i64 0, comdat($variable)

declare void @take(ptr, i64, i64, i64)
declare void @use(double, double, double)

define linkonce_odr void @table() nounwind comdat {
  call void @use(double 1.1, double 2.1, double 3.1)
  call void @use(double 1.2, double 2.2, double 3.2)
  call void @use(double 1.3, double 2.3, double 3.3)
  call void @use(double 1.4, double 2.4, double 3.4)
  call void @use(double 1.6, double 2.6, double 3.6)
  ret void
}

define linkonce_odr void @variable() nounwind comdat($variable) {
  call void @take(ptr @own, i64 1000, i64 2000, i64 3000)
  ret void
}

define internal void @second() nounwind comdat($variable) {
  call void @take(ptr @own, i64 1000, i64 2000, i64 3000)
  ret void
}

define internal void @third() nounwind comdat($variable) {
  call void @take(ptr @own, i64 1000, i64 2000, i64 3000)
  ret void
}

; outlined: rivet.outlined.4:
; outlined: rivet.outlined.5:
; outlined: table:
; outlined: lui a0, %hi(.LTAB0_15)
; outlined: lui a0, %hi(.LTAB0_15)
; outlined: lui a0, %hi(.LTAB0_15)
; outlined: lui a0, %hi(.LTAB0_15)
; outlined: lui a0, %hi(.LTAB0_15)
; outlined: variable:
; outlined: lui a0, %hi(own)
; outlined: second:
; outlined: lui a0, %hi(own)
; outlined: third:
; outlined: lui a0, %hi(own)
