; RUN memory: rivet compile -S %s -o -

@a = internal global i32 1
@b = internal global i16 2
@c = internal global i64 3

define i64 @merged() nounwind {
  store volatile i32 0, ptr @a
  store volatile i16 0, ptr @b
  %v = load volatile i64, ptr @c
  ret i64 %v
}

define void @joined(ptr %p) nounwind {
  %q = getelementptr i8, ptr %p, i64 4
  store i32 7, ptr %p, align 8
  store i32 0, ptr %q
  ret void
}

; Volatile accesses keep their number, width and order.
define i32 @kept(ptr %p) nounwind {
  %q = getelementptr i8, ptr %p, i64 4
  store volatile i32 7, ptr %p, align 8
  store volatile i32 0, ptr %q
  %v = load volatile i32, ptr %q
  %byte = and i32 %v, 255
  ret i32 %byte
}

define i64 @misaligned(ptr %p) nounwind {
  %v = load i64, ptr %p, align 1
  ret i64 %v
}

declare void @use(ptr)

define void @coloured() nounwind {
  %first = alloca [200 x i8]
  %second = alloca [100 x i8]
  call void @llvm.lifetime.start(ptr %first)
  call void @use(ptr %first)
  call void @llvm.lifetime.end(ptr %first)
  call void @llvm.lifetime.start(ptr %second)
  call void @use(ptr %second)
  call void @llvm.lifetime.end(ptr %second)
  ret void
}

define void @guarded() nounwind sspstrong {
  %buffer = alloca [4 x i32]
  call void @use(ptr %buffer)
  ret void
}

; memory: merged:
; memory: lui a0, %hi(a)
; memory: addi a0, a0, %lo(a)
; memory: sw zero, 0(a0)
; memory: sh zero, 4(a0)
; memory: ld a0, 8(a0)
; memory: ret
; memory: joined:
; memory: li a1, 7
; memory: sd a1, 0(a0)
; memory: ret
; memory: kept:
; memory: li a1, 7
; memory: sw a1, 0(a0)
; memory: sw zero, 4(a0)
; memory: lw a0, 4(a0)
; memory: zext.b a0, a0
; memory: ret
; memory: misaligned:
; memory: addi a1, a0, 7
; memory: slli a2, a0, 3
; memory: neg a3, a2
; memory: andi a0, a0, -8
; memory: ld a0, 0(a0)
; memory: srl a0, a0, a2
; memory: andi a1, a1, -8
; memory: ld a1, 0(a1)
; memory: sll a1, a1, a3
; memory: or a0, a0, a1
; memory: ret
; memory: coloured:
; memory: addi sp, sp, -208
; memory: sd ra, 200(sp)
; memory: mv a0, sp
; memory: call use
; memory: mv a0, sp
; memory: call use
; memory: ld ra, 200(sp)
; memory: addi sp, sp, 208
; memory: ret
; memory: guarded:
; memory: addi sp, sp, -32
; memory: sd ra, 24(sp)
; memory: lui a0, %hi(__stack_chk_guard)
; memory: ld a0, %lo(__stack_chk_guard)(a0)
; memory: sd a0, 16(sp)
; memory: mv a0, sp
; memory: call use
; memory: lui a0, %hi(__stack_chk_guard)
; memory: ld a0, %lo(__stack_chk_guard)(a0)
; memory: ld a1, 16(sp)
; memory: bne a0, a1, .LBB5_2
; memory: ld ra, 24(sp)
; memory: addi sp, sp, 32
; memory: ret
; memory: .LBB5_2:
; memory: call __stack_chk_fail
; memory: .section .data,"aw",@progbits
; memory: .section .data,"aw",@progbits
; memory: a:
; memory: .ascii "\001\000\000\000"
; memory: .section .data,"aw",@progbits
; memory: b:
; memory: .ascii "\002\000"
; memory: .section .data,"aw",@progbits
; memory: c:
; memory: .ascii "\003\000\000\000\000\000\000\000"
