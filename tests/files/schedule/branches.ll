; RUN u74:    rivet compile -S -mtune=sifive-u74 %s -o -
; RUN zicond: rivet compile -S -mcpu=spacemit-x60 %s -o -
; RUN mask:   rivet compile -S -mtune=spacemit-x60 %s -o - | grep ^\w+:|^b|^and|^xor
; RUN rocket: rivet compile -S -mtune=rocket %s -o - | grep ^\w+:|^b

; If-conversion pays unless the branch is known to be predictable.
define i64 @unpredictable(i64 %a, i64 %b, i64 %c) nounwind {
entry:
  %less = icmp slt i64 %b, %c
  br i1 %less, label %then, label %join
then:
  %sum = add i64 %a, %b
  br label %join
join:
  %result = phi i64 [%sum, %then], [%a, %entry]
  ret i64 %result
}

define i64 @predictable(i64 %a, i64 %b, i64 %c) nounwind {
entry:
  %less = icmp slt i64 %b, %c
  br i1 %less, label %then, label %join, !prof !0
then:
  %sum = add i64 %a, %b
  %mixed = xor i64 %sum, %c
  %half = lshr i64 %mixed, 1
  br label %join
join:
  %result = phi i64 [%half, %then], [%a, %entry]
  ret i64 %result
}

!0 = !{!"branch_weights", i32 1, i32 999}

; A mask reads the value that it does not choose twice, so that must not be an undefined one.
define i64 @partly_defined(i64 %a, i64 %b, i64 %c) nounwind {
entry:
  %less = icmp slt i64 %b, %c
  br i1 %less, label %then, label %join
then:
  %sum = add i64 %a, %b
  br label %join
join:
  %result = phi i64 [%sum, %then], [undef, %entry]
  %twice = mul i64 %result, %c
  ret i64 %twice
}

; Where a short branch is a predicate, it beats the three instructions of a mask.
define i64 @magnitude(i64 %a) nounwind {
  %result = call i64 @llvm.abs.i64(i64 %a, i1 false)
  ret i64 %result
}

; u74: unpredictable:
; u74: bge a1, a2, .Lskip0
; u74: add a0, a0, a1
; u74: .Lskip0:
; u74: ret
; u74: predictable:
; u74: blt a1, a2, .LBB1_1
; u74: ret
; u74: .LBB1_1:
; u74: add a0, a0, a1
; u74: xor a0, a0, a2
; u74: srli a0, a0, 1
; u74: ret
; u74: partly_defined:
; u74: add a0, a0, a1
; u74: mul a0, a0, a2
; u74: ret
; u74: magnitude:
; u74: bgez a0, .Lskip1
; u74: neg a0, a0
; u74: .Lskip1:
; u74: ret

; zicond: unpredictable:
; zicond: add a3, a0, a1
; zicond: slt a1, a1, a2
; zicond: czero.nez a0, a0, a1
; zicond: czero.eqz a3, a3, a1
; zicond: or a0, a0, a3
; zicond: ret
; zicond: predictable:
; zicond: blt a1, a2, .LBB1_1
; zicond: ret
; zicond: .LBB1_1:
; zicond: add a0, a0, a1
; zicond: xor a0, a0, a2
; zicond: srli a0, a0, 1
; zicond: ret
; zicond: partly_defined:
; zicond: add a0, a0, a1
; zicond: mul a0, a0, a2
; zicond: ret
; zicond: magnitude:
; zicond: neg a1, a0
; zicond: max a0, a0, a1
; zicond: ret

; mask: unpredictable:
; mask: xor a3, a3, a0
; mask: and a3, a3, a1
; mask: xor a0, a0, a3
; mask: predictable:
; mask: blt a1, a2, .LBB1_1
; mask: xor a0, a0, a2
; mask: partly_defined:
; mask: magnitude:
; mask: xor a0, a0, a1

; rocket: unpredictable:
; rocket: bge a1, a2, .LBB0_2
; rocket: predictable:
; rocket: blt a1, a2, .LBB1_1
; rocket: partly_defined:
; rocket: magnitude:
