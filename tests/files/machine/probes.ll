; RUN code: rivet compile -S %s -o - | grep ^[a-z0-9]

declare void @use(ptr)

define void @fixed() nounwind "probe-stack"="inline-asm" {
  %bytes = alloca [20000 x i8]
  call void @use(ptr %bytes)
  ret void
}

define void @small() nounwind "probe-stack"="inline-asm" {
  %bytes = alloca [100 x i8]
  call void @use(ptr %bytes)
  ret void
}

; code: fixed:
; code: addi sp, sp, -16
; code: sd ra, 8(sp)
; code: lui t0, 1048571
; code: addi t0, t0, 480
; code: add t0, t0, sp
; code: 1:
; code: lb zero, 0(sp)
; code: addi sp, sp, -2032
; code: bltu t0, sp, 1b
; code: mv sp, t0
; code: lb zero, 0(sp)
; code: mv a0, sp
; code: call use
; code: lui t0, 5
; code: addi t0, t0, -480
; code: add sp, sp, t0
; code: ld ra, 8(sp)
; code: addi sp, sp, 16
; code: ret
; code: small:
; code: addi sp, sp, -112
; code: sd ra, 104(sp)
; code: mv a0, sp
; code: call use
; code: ld ra, 104(sp)
; code: addi sp, sp, 112
; code: ret
