; RUN rv32: rivet compile -S -march=rv32i_p %s -o -
; RUN rv64: rivet compile -S -march=rv64i -mattr=+experimental-p %s -o -

define void @bytes(ptr %a, ptr %b) nounwind {
  %x = load <8 x i8>, ptr %a
  %y = load <8 x i8>, ptr %b
  %sum = call <8 x i8> @llvm.uadd.sat(<8 x i8> %x, <8 x i8> %y)
  %least = call <8 x i8> @llvm.smin(<8 x i8> %sum, <8 x i8> splat (i8 1))
  store <8 x i8> %least, ptr %a
  ret void
}

define void @total(ptr %p, ptr %end) nounwind {
entry:
  br label %loop
loop:
  %at = phi ptr [ %p, %entry ], [ %next, %loop ]
  %so_far = phi <2 x i16> [ zeroinitializer, %entry ], [ %sum, %loop ]
  %x = load <2 x i16>, ptr %at
  %sum = sub <2 x i16> %so_far, %x
  %next = getelementptr i8, ptr %at, i32 4
  %done = icmp eq ptr %next, %end
  br i1 %done, label %exit, label %loop
exit:
  store <2 x i16> %sum, ptr %p
  ret void
}

define i64 @pairs(i64 %a, i64 %b, i64 %c) nounwind {
  %sum = add i64 %a, %b
  %r = sub i64 %sum, %c
  ret i64 %r
}

define i64 @moved(i64 %a, i64 %b) nounwind {
  ret i64 %b
}

; rv32: bytes:
; rv32: lw a2, 0(a0)
; rv32: lw a3, 4(a0)
; rv32: lw a4, 0(a1)
; rv32: lw a1, 4(a1)
; rv32: psaddu.b a2, a2, a4
; rv32: psaddu.b a3, a3, a1
; rv32: lui a1, 4112
; rv32: addi a1, a1, 257
; rv32: pmin.b a2, a2, a1
; rv32: pmin.b a3, a3, a1
; rv32: sw a2, 0(a0)
; rv32: sw a3, 4(a0)
; rv32: ret
; rv32: total:
; rv32: li a2, 0
; rv32: mv a3, a0
; rv32: .LBB1_1:
; rv32: lw a4, 0(a3)
; rv32: psub.h a2, a2, a4
; rv32: addi a3, a3, 4
; rv32: bne a3, a1, .LBB1_1
; rv32: sw a2, 0(a0)
; rv32: ret
; rv32: pairs:
; rv32: addd a0, a0, a2
; rv32: subd a2, a0, a4
; rv32: addd a0, a2, zero
; rv32: ret
; rv32: moved:
; rv32: addd a0, a2, zero
; rv32: ret

; rv64: bytes:
; rv64: ld a2, 0(a0)
; rv64: ld a1, 0(a1)
; rv64: psaddu.b a2, a2, a1
; rv64: lui a1, %hi(.LC8_101010101010101)
; rv64: ld a1, %lo(.LC8_101010101010101)(a1)
; rv64: pmin.b a2, a2, a1
; rv64: sd a2, 0(a0)
; rv64: ret
; rv64: total:
; rv64: li a2, 0
; rv64: mv a3, a0
; rv64: .LBB1_1:
; rv64: lw a4, 0(a3)
; rv64: psub.h a2, a2, a4
; rv64: addi a3, a3, 4
; rv64: bne a3, a1, .LBB1_1
; rv64: sw a2, 0(a0)
; rv64: ret
; rv64: pairs:
; rv64: add a0, a0, a1
; rv64: sub a0, a0, a2
; rv64: ret
; rv64: moved:
; rv64: mv a0, a1
; rv64: ret
; rv64: .section .rodata.cst8,"aM",@progbits,8
; rv64: .LC8_101010101010101:
; rv64: .quad 72340172838076673
