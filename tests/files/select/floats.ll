; RUN floats: rivet compile -S %s -o -

define double @fused(double %a, double %b, double %c) nounwind {
  %p = fmul contract double %a, %b
  %r = fsub contract double %c, %p
  ret double %r
}

define double @apart(double %a, double %b, double %c) nounwind {
  %p = fmul double %a, %b
  %r = fsub contract double %c, %p
  ret double %r
}

define double @polynomial(double %x) nounwind {
  %a = fmul double %x, 0.1
  %b = fadd double %a, 0.2
  %c = fmul double %b, 0.3
  ret double %c
}

; floats: fused:
; floats: fnmsub.d fa0, fa0, fa1, fa2
; floats: ret
; floats: apart:
; floats: fmul.d fa0, fa0, fa1
; floats: fsub.d fa0, fa2, fa0
; floats: ret
; floats: polynomial:
; floats: lui a0, %hi(.LTAB2_3)
; floats: addi a0, a0, %lo(.LTAB2_3)
; floats: fld fa5, 0(a0)
; floats: fmul.d fa0, fa0, fa5
; floats: fld fa5, 8(a0)
; floats: fadd.d fa0, fa0, fa5
; floats: fld fa5, 16(a0)
; floats: fmul.d fa0, fa0, fa5
; floats: ret
; floats: .section .rodata,"a",@progbits
; floats: .LTAB2_3:
; floats: .quad 4591870180066957722
; floats: .LTAB2_4:
; floats: .quad 4596373779694328218
; floats: .LTAB2_5:
; floats: .quad 4599075939470750515
