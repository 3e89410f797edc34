; RUN small: rivet compile -S -Oz %s -o - | grep ^[a-z]
; RUN fast:  rivet compile -S -O2 %s -o - | grep ^[a-z].*:

declare void @report(i64, i64, i64)

define void @f(ptr %p) nounwind {
  call void @report(i64 1000, i64 2000, i64 3000)
  store volatile i64 1, ptr %p
  ret void
}

define void @g(ptr %p) nounwind {
  call void @report(i64 1000, i64 2000, i64 3000)
  store volatile i64 2, ptr %p
  ret void
}

define void @h(ptr %p) nounwind {
  store volatile i64 3, ptr %p
  call void @report(i64 1000, i64 2000, i64 3000)
  store volatile i64 3, ptr %p
  ret void
}

; small: rivet.outlined.3:
; small: li a0, 1000
; small: li a1, 2000
; small: lui a2, 1
; small: addi a2, a2, -1096
; small: tail report
; small: rivet.outlined.4:
; small: sd a0, 0(s0)
; small: ld ra, 8(sp)
; small: ld s0, 0(sp)
; small: addi sp, sp, 16
; small: ret
; small: rivet.outlined.5:
; small: addi sp, sp, -16
; small: sd ra, 8(sp)
; small: sd s0, 0(sp)
; small: mv s0, a0
; small: jr t0
; small: f:
; small: call t0, rivet.outlined.5
; small: call rivet.outlined.3
; small: li a0, 1
; small: tail rivet.outlined.4
; small: g:
; small: call t0, rivet.outlined.5
; small: call rivet.outlined.3
; small: li a0, 2
; small: tail rivet.outlined.4
; small: h:
; small: call t0, rivet.outlined.5
; small: li a0, 3
; small: sd a0, 0(s0)
; small: call rivet.outlined.3
; small: li a0, 3
; small: tail rivet.outlined.4

; fast: f:
; fast: g:
; fast: h:
