; RUN speed:   rivet compile -S %s -o - | grep ^[a-z]|^\.LBB|cfi
; RUN push:    rivet compile -S -Oz -march=rv64imac_zcmp %s -o - | grep ^[a-z]
; RUN library: rivet compile -S -Oz -msave-restore %s -o - | grep ^[a-z]

declare i64 @work(i64)

; The early return needs no frame, and %n reaches a saved register only on the other path.
define i64 @f(ptr %p, i64 %n) {
  %none = icmp eq ptr %p, null
  br i1 %none, label %early, label %late, !prof !0
early:
  ret i64 %n
late:
  %a = call i64 @work(i64 %n)
  %b = add i64 %a, %n
  %c = call i64 @work(i64 %b)
  %d = xor i64 %c, %n
  %e = call i64 @work(i64 %d)
  store i64 %n, ptr inttoptr (i64 16 to ptr)
  ret i64 0
}

!0 = !{!"branch_weights", i32 1, i32 1}

; speed: f:
; speed: .cfi_startproc
; speed: bnez a0, .LBB0_3
; speed: mv a0, a1
; speed: ret
; speed: .LBB0_3:
; speed: addi sp, sp, -16
; speed: .cfi_def_cfa_offset 16
; speed: sd ra, 8(sp)
; speed: sd s0, 0(sp)
; speed: .cfi_offset 1, -8
; speed: .cfi_offset 8, -16
; speed: mv a0, a1
; speed: mv s0, a1
; speed: call work
; speed: add a0, a0, s0
; speed: call work
; speed: xor a0, a0, s0
; speed: call work
; speed: li a0, 16
; speed: sd s0, 0(a0)
; speed: li a0, 0
; speed: ld ra, 8(sp)
; speed: ld s0, 0(sp)
; speed: .cfi_restore 1
; speed: .cfi_restore 8
; speed: addi sp, sp, 16
; speed: .cfi_def_cfa_offset 0
; speed: ret
; speed: .cfi_endproc

; push: f:
; push: cm.push {ra, s0}, -16
; push: mv s0, a1
; push: bnez a0, .LBB0_2
; push: mv a0, s0
; push: cm.popret {ra, s0}, 16
; push: mv a0, s0
; push: call work
; push: add a0, a0, s0
; push: call work
; push: xor a0, a0, s0
; push: call work
; push: li a0, 16
; push: sd s0, 0(a0)
; push: cm.popretz {ra, s0}, 16

; library: f:
; library: call t0, __riscv_save_1
; library: mv s0, a1
; library: bnez a0, .LBB0_2
; library: mv a0, s0
; library: tail __riscv_restore_1
; library: mv a0, s0
; library: call work
; library: add a0, a0, s0
; library: call work
; library: xor a0, a0, s0
; library: call work
; library: li a0, 16
; library: sd s0, 0(a0)
; library: li a0, 0
; library: tail __riscv_restore_1
