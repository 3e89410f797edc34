; RUN medlow: rivet compile -S %s -o -
; RUN medany: rivet compile -S -mcmodel=medany %s -o -
; RUN large:  rivet compile -S -code-model large %s -o - | grep auipc|ld|lw|jalr|jr|quad
; RUN pic:    rivet compile -S -fPIC %s -o - | grep auipc|addi|add|ld|lw|call|tail

@own = dso_local global [1000 x i32] zeroinitializer
@other = external global i32
@weak = extern_weak global i32
declare void @callee(ptr)

define i32 @load() nounwind {
  %a = load i32, ptr getelementptr (i8, ptr @own, i64 40)
  %b = load i32, ptr @other
  %sum = add i32 %a, %b
  ret i32 %sum
}

define void @pass() nounwind {
  tail call void @callee(ptr @weak)
  ret void
}

; medlow: load:
; medlow: lui a0, %hi(own+40)
; medlow: lw a0, %lo(own+40)(a0)
; medlow: lui a1, %hi(other)
; medlow: lw a1, %lo(other)(a1)
; medlow: addw a0, a0, a1
; medlow: ret
; medlow: pass:
; medlow: lui a0, %hi(weak)
; medlow: addi a0, a0, %lo(weak)
; medlow: tail callee
; medlow: .section .bss,"aw",@nobits
; medlow: own:
; medlow: .zero 4000
; medlow: .weak weak

; medany: load:
; medany: .Lpcrel_hi0:
; medany: auipc a0, %pcrel_hi(own+40)
; medany: lw a0, %pcrel_lo(.Lpcrel_hi0)(a0)
; medany: .Lpcrel_hi1:
; medany: auipc a1, %pcrel_hi(other)
; medany: lw a1, %pcrel_lo(.Lpcrel_hi1)(a1)
; medany: addw a0, a0, a1
; medany: ret
; medany: pass:
; medany: .Lpcrel_hi2:
; medany: auipc a0, %got_pcrel_hi(weak)
; medany: ld a0, %pcrel_lo(.Lpcrel_hi2)(a0)
; medany: tail callee
; medany: .section .bss,"aw",@nobits
; medany: own:
; medany: .zero 4000
; medany: .weak weak

; large: .quad own+40
; large: .quad other
; large: auipc a0, %pcrel_hi(.LCPI0_0)
; large: ld a0, %pcrel_lo(.Lpcrel_hi0)(a0)
; large: lw a0, 0(a0)
; large: auipc a1, %pcrel_hi(.LCPI0_1)
; large: ld a1, %pcrel_lo(.Lpcrel_hi1)(a1)
; large: lw a1, 0(a1)
; large: .quad callee
; large: .quad weak
; large: auipc a1, %pcrel_hi(.LCPI1_0)
; large: ld a1, %pcrel_lo(.Lpcrel_hi2)(a1)
; large: auipc a0, %pcrel_hi(.LCPI1_1)
; large: ld a0, %pcrel_lo(.Lpcrel_hi3)(a0)
; large: jr a1

; pic: auipc a0, %pcrel_hi(own+40)
; pic: lw a0, %pcrel_lo(.Lpcrel_hi0)(a0)
; pic: auipc a1, %got_pcrel_hi(other)
; pic: ld a1, %pcrel_lo(.Lpcrel_hi1)(a1)
; pic: lw a1, 0(a1)
; pic: addw a0, a0, a1
; pic: auipc a0, %got_pcrel_hi(weak)
; pic: ld a0, %pcrel_lo(.Lpcrel_hi2)(a0)
; pic: tail callee
