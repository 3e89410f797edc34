; RUN with:    rivet compile -S -mtune=sifive-u74 -disable-pass=duplicate-tails %s -o -
; RUN without: rivet compile -S -mtune=sifive-u74 -disable-pass=duplicate-tails,speculate %s -o -

; The address is computed while the first load is under way. The second load may fault, and stays.
define i64 @guarded(ptr %p, ptr %table, i64 %i) nounwind {
entry:
  %q = load ptr, ptr %p
  %flag = load i64, ptr %q
  %clear = icmp eq i64 %flag, 0
  br i1 %clear, label %none, label %read
read:
  %place = getelementptr i64, ptr %table, i64 %i
  %value = load i64, ptr %place
  ret i64 %value
none:
  ret i64 0
}

; Both ways into the join get a copy of its first work.
define i64 @joined(ptr %p, ptr %table, i64 %i, i1 %which) nounwind {
entry:
  br i1 %which, label %left, label %right
left:
  %q = load ptr, ptr %p
  %a = load i64, ptr %q
  br label %join
right:
  %b = mul i64 %i, %i
  %c = mul i64 %b, %b
  br label %join
join:
  %first = phi i64 [%a, %left], [%c, %right]
  %place = getelementptr i64, ptr %table, i64 %i
  %value = load i64, ptr %place
  %sum = add i64 %first, %value
  ret i64 %sum
}

; The bytes show that the word is readable, but only the branch shows that it is aligned.
define i32 @aligned_only_after(ptr %p) nounwind {
entry:
  %last = getelementptr i8, ptr %p, i64 3
  %a = load i8, ptr %p
  %b = load i8, ptr %last
  %x = zext i8 %a to i64
  %y = zext i8 %b to i64
  %product = mul i64 %x, %y
  %address = ptrtoint ptr %p to i64
  %low = and i64 %address, 3
  %bad = or i64 %low, %product
  %fine = icmp eq i64 %bad, 0
  br i1 %fine, label %read, label %none
read:
  %word = load i32, ptr %p, align 4
  %square = mul i32 %word, %word
  ret i32 %square
none:
  ret i32 7
}

; with: guarded:
; with: ld a0, 0(a0)
; with: ld a0, 0(a0)
; with: slli a2, a2, 3
; with: beqz a0, .LBB0_2
; with: add a1, a1, a2
; with: ld a0, 0(a1)
; with: ret
; with: .LBB0_2:
; with: ret
; with: joined:
; with: mul t1, a2, a2
; with: andi a3, a3, 1
; with: beqz a3, .LBB1_2
; with: ld a0, 0(a0)
; with: slli a2, a2, 3
; with: add a1, a1, a2
; with: ld a0, 0(a0)
; with: .LBB1_3:
; with: ld a1, 0(a1)
; with: add a0, a0, a1
; with: ret
; with: .LBB1_2:
; with: slli a2, a2, 3
; with: add a1, a1, a2
; with: mul a0, t1, t1
; with: j .LBB1_3
; with: aligned_only_after:
; with: lbu a1, 0(a0)
; with: lbu a2, 3(a0)
; with: mul a1, a1, a2
; with: andi a2, a0, 3
; with: or a2, a2, a1
; with: beqz a2, .LBB2_1
; with: li a0, 7
; with: ret
; with: .LBB2_1:
; with: lw a0, 0(a0)
; with: mulw a0, a0, a0
; with: ret

; without: guarded:
; without: ld a0, 0(a0)
; without: ld a0, 0(a0)
; without: beqz a0, .LBB0_2
; without: slli a2, a2, 3
; without: add a1, a1, a2
; without: ld a0, 0(a1)
; without: ret
; without: .LBB0_2:
; without: ret
; without: joined:
; without: andi a3, a3, 1
; without: beqz a3, .LBB1_2
; without: ld a0, 0(a0)
; without: ld a0, 0(a0)
; without: .LBB1_3:
; without: slli a2, a2, 3
; without: add a1, a1, a2
; without: ld a1, 0(a1)
; without: add a0, a0, a1
; without: ret
; without: .LBB1_2:
; without: mul a0, a2, a2
; without: mul a0, a0, a0
; without: j .LBB1_3
; without: aligned_only_after:
; without: lbu a1, 0(a0)
; without: lbu a2, 3(a0)
; without: mul a1, a1, a2
; without: andi a2, a0, 3
; without: or a2, a2, a1
; without: beqz a2, .LBB2_1
; without: li a0, 7
; without: ret
; without: .LBB2_1:
; without: lw a0, 0(a0)
; without: mulw a0, a0, a0
; without: ret
