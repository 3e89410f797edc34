; RUN static: rivet compile -S %s -o - | grep %|tp|call
; RUN pic:    rivet compile -S -relocation-model=pic %s -o - | grep %|tp|call
; RUN desc:   rivet compile -S -fPIC -mtls-dialect=desc %s -o - | grep %|tp|call

@own = dso_local thread_local global i32 0
@other = external thread_local global i32
@fixed = external thread_local(localexec) global i32

define ptr @of_own() nounwind {
  %p = call ptr @llvm.threadlocal.address(ptr @own)
  ret ptr %p
}

define ptr @of_other() nounwind {
  %p = call ptr @llvm.threadlocal.address(ptr @other)
  ret ptr %p
}

define ptr @of_fixed() nounwind {
  %p = call ptr @llvm.threadlocal.address(ptr @fixed)
  ret ptr %p
}

; static: lui a0, %tprel_hi(own)
; static: add a0, a0, tp, %tprel_add(own)
; static: addi a0, a0, %tprel_lo(own)
; static: auipc a0, %tls_ie_pcrel_hi(other)
; static: ld a0, %pcrel_lo(.Lpcrel_hi0)(a0)
; static: add a0, a0, tp
; static: lui a0, %tprel_hi(fixed)
; static: add a0, a0, tp, %tprel_add(fixed)
; static: addi a0, a0, %tprel_lo(fixed)

; pic: auipc a0, %tls_gd_pcrel_hi(own)
; pic: addi a0, a0, %pcrel_lo(.Lpcrel_hi0)
; pic: call __tls_get_addr
; pic: auipc a0, %tls_gd_pcrel_hi(other)
; pic: addi a0, a0, %pcrel_lo(.Lpcrel_hi1)
; pic: call __tls_get_addr
; pic: lui a0, %tprel_hi(fixed)
; pic: add a0, a0, tp, %tprel_add(fixed)
; pic: addi a0, a0, %tprel_lo(fixed)

; desc: auipc a0, %tlsdesc_hi(own)
; desc: ld t0, %tlsdesc_load_lo(.Lpcrel_hi0)(a0)
; desc: addi a0, a0, %tlsdesc_add_lo(.Lpcrel_hi0)
; desc: jalr t0, 0(t0), %tlsdesc_call(.Lpcrel_hi0)
; desc: add a0, a0, tp
; desc: auipc a0, %tlsdesc_hi(other)
; desc: ld t0, %tlsdesc_load_lo(.Lpcrel_hi1)(a0)
; desc: addi a0, a0, %tlsdesc_add_lo(.Lpcrel_hi1)
; desc: jalr t0, 0(t0), %tlsdesc_call(.Lpcrel_hi1)
; desc: add a0, a0, tp
; desc: lui a0, %tprel_hi(fixed)
; desc: add a0, a0, tp, %tprel_add(fixed)
; desc: addi a0, a0, %tprel_lo(fixed)
