; RUN base: rivet compile -S -march=rv64gc %s -o -
; RUN all:  rivet compile -S -march=rv64gc -mattr=+zba,+zbb,+zbs,+zicond,+zfa,+zicbop,+zihintntl %s -o -

define ptr @element(ptr %base, i32 %i) nounwind {
  %index = zext i32 %i to i64
  %p = getelementptr i32, ptr %base, i64 %index
  ret ptr %p
}

define i64 @choose(i64 %a, i64 %b, i64 %c) nounwind {
  %zero = icmp eq i64 %c, 0
  %r = select i1 %zero, i64 %a, i64 %b
  ret i64 %r
}

define i64 @clear(i64 %x, i64 %n) nounwind {
  %bit = shl i64 1, %n
  %mask = xor i64 %bit, -1
  %r = and i64 %mask, %x
  ret i64 %r
}

define double @half() nounwind {
  ret double 0.5
}

define i32 @streaming(ptr %p) nounwind {
  call void @llvm.prefetch(ptr %p, i32 1, i32 3, i32 1)
  %v = load i32, ptr %p, !nontemporal !{i32 1}
  ret i32 %v
}

; base: element:
; base: slli a1, a1, 32
; base: srli a1, a1, 30
; base: add a0, a0, a1
; base: ret
; base: choose:
; base: beqz a2, .LBB1_3
; base: mv a0, a1
; base: ret
; base: .LBB1_3:
; base: mv a1, a0
; base: mv a0, a1
; base: ret
; base: clear:
; base: li a2, 1
; base: sll a2, a2, a1
; base: not a2, a2
; base: and a0, a0, a2
; base: ret
; base: half:
; base: lui a0, %hi(.LC8_3fe0000000000000)
; base: fld fa0, %lo(.LC8_3fe0000000000000)(a0)
; base: ret
; base: streaming:
; base: lw a0, 0(a0)
; base: ret
; base: .section .rodata.cst8,"aM",@progbits,8
; base: .LC8_3fe0000000000000:
; base: .quad 4602678819172646912

; all: element:
; all: sh2add.uw a0, a1, a0
; all: ret
; all: choose:
; all: czero.nez a0, a0, a2
; all: czero.eqz a1, a1, a2
; all: or a0, a0, a1
; all: ret
; all: clear:
; all: bclr a0, a0, a1
; all: ret
; all: half:
; all: fli.d fa0, 0.5
; all: ret
; all: streaming:
; all: prefetch.w 0(a0)
; all: ntl.all
; all: lw a0, 0(a0)
; all: ret
