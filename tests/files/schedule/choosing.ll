; Scheduled code has both loads before the first multiplication.
; RUN default: rivet compile -S %s -o - | grep ^\w+:|^ld|^mul
; RUN cpu:     rivet compile -S -mcpu=sifive-u54 %s -o - | grep ^\w+:|^ld|^mul
; RUN small:   rivet compile -S -Oz -mtune=rocket %s -o - | grep ^\w+:|^ld|^mul
; RUN source:  rivet compile -S -mtune=rocket -pre-RA-sched=source -disable-pass=reschedule %s -o - | grep ^\w+:|^ld|^mul
; RUN ilp:     rivet compile -S -pre-RA-sched=list-ilp -disable-pass=reschedule %s -o - | grep ^\w+:|^ld|^mul
; RUN unknown: rivet compile -S -mtune=u74 %s -o -
; RUN order:   rivet compile -S -pre-RA-sched=best %s -o -

define i64 @plain(ptr %p, ptr %q) nounwind {
  %a = load i64, ptr %p
  %a2 = mul i64 %a, %a
  %b = load i64, ptr %q
  %b2 = mul i64 %b, %b
  %sum = add i64 %a2, %b2
  ret i64 %sum
}

define i64 @attribute(ptr %p, ptr %q) nounwind "tune-cpu"="sifive-7-series" {
  %a = load i64, ptr %p
  %a2 = mul i64 %a, %a
  %b = load i64, ptr %q
  %b2 = mul i64 %b, %b
  %sum = add i64 %a2, %b2
  ret i64 %sum
}

; default: plain:
; default: ld a0, 0(a0)
; default: mul a0, a0, a0
; default: ld a1, 0(a1)
; default: mul a1, a1, a1
; default: attribute:
; default: ld a0, 0(a0)
; default: ld a1, 0(a1)
; default: mul a0, a0, a0
; default: mul a1, a1, a1

; cpu: plain:
; cpu: ld a0, 0(a0)
; cpu: ld a1, 0(a1)
; cpu: mul a0, a0, a0
; cpu: mul a1, a1, a1
; cpu: attribute:
; cpu: ld a0, 0(a0)
; cpu: ld a1, 0(a1)
; cpu: mul a0, a0, a0
; cpu: mul a1, a1, a1

; small: ld a0, 0(a0)
; small: mul a0, a0, a0
; small: ld a1, 0(a1)
; small: mul a1, a1, a1
; small: plain:
; small: attribute:

; source: plain:
; source: ld a0, 0(a0)
; source: mul a0, a0, a0
; source: ld a1, 0(a1)
; source: mul a1, a1, a1
; source: attribute:
; source: ld a0, 0(a0)
; source: mul a0, a0, a0
; source: ld a1, 0(a1)
; source: mul a1, a1, a1

; ilp: plain:
; ilp: ld a0, 0(a0)
; ilp: ld a1, 0(a1)
; ilp: mul a0, a0, a0
; ilp: mul a1, a1, a1
; ilp: attribute:
; ilp: ld a0, 0(a0)
; ilp: ld a1, 0(a1)
; ilp: mul a0, a0, a0
; ilp: mul a1, a1, a1

; unknown: rivet: error: there is no processor model for 'u74'
; unknown: hint: choose generic, rocket, sifive-u74, sifive-x280, spacemit-x60, or give -mtune=FILE.model
; unknown: exit 1

; order: rivet: error: bad value 'best' for -pre-RA-sched
; order: hint: choose source, list-ilp or list-hybrid
; order: exit 1
