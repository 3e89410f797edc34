; RUN pairs: rivet compile -S -march=rv32imac_zilsd %s -o - | grep ^[ls][wd]

target triple = "riscv32"

declare void @g()

; The allocator chooses even-odd registers, and the frame keeps s0 and s1 side by side.
define void @f(ptr %to, ptr %from) nounwind {
  call void @g()
  call void @g()
  %value = load i64, ptr %from, align 8
  store i64 %value, ptr %to, align 8
  call void @g()
  store i64 0, ptr %from, align 8
  store i32 1, ptr %to
  ret void
}

; pairs: sw ra, 4(sp)
; pairs: sd s0, 8(sp)
; pairs: ld a0, 0(s1)
; pairs: sd a0, 0(s0)
; pairs: sd zero, 0(s1)
; pairs: sw a0, 0(s0)
; pairs: lw ra, 4(sp)
; pairs: ld s0, 8(sp)
