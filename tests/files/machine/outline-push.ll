; RUN zcmp: rivet compile -S -Oz -march=rv64imac_zcmp %s -o - | grep ^[a-z]

; The push reads ra, so it must not become part of a sequence that is called through ra.
declare void @report(i64, i64, i64)

define i64 @f() nounwind {
  call void @report(i64 1000, i64 2000, i64 3000)
  ret i64 1
}

define i64 @g() nounwind {
  call void @report(i64 1000, i64 2000, i64 3000)
  ret i64 2
}

; zcmp: rivet.outlined.2:
; zcmp: li a0, 1000
; zcmp: li a1, 2000
; zcmp: lui a2, 1
; zcmp: addi a2, a2, -1096
; zcmp: tail report
; zcmp: f:
; zcmp: cm.push {ra}, -16
; zcmp: call rivet.outlined.2
; zcmp: li a0, 1
; zcmp: cm.popret {ra}, 16
; zcmp: g:
; zcmp: cm.push {ra}, -16
; zcmp: call rivet.outlined.2
; zcmp: li a0, 2
; zcmp: cm.popret {ra}, 16
