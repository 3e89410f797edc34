; A function's own features count, unless -march replaces them.
; RUN own:     rivet compile -S %s -o - | grep sh1add|slli|__mul
; RUN march:   rivet compile -S -march=rv32i %s -o - | grep sh1add|slli|__mul
; RUN llc:     rivet compile --filetype=asm -mtriple=riscv32-unknown-elf -target-abi ilp32 -mattr=+zba %s -o - | grep sh1add|slli|__mul
; RUN cpu:     rivet compile -S -mcpu=rp2350-hazard3 %s -o - | grep sh1add|slli|__mul
; RUN xlen:    rivet compile -S -march=rv64gc %s -o -
; RUN abi:     rivet compile -S -mabi=ilp32d %s -o -
; RUN no-cpu:  rivet compile -S -mcpu=pentium %s -o -
; RUN feature: rivet compile -filetype=null -mattr=+zbz %s
; RUN large:   rivet compile -S -mcmodel=large %s -o -
; RUN fixed:   rivet compile -S -ffixed-x2 %s -o -

target triple = "riscv32-unknown-elf"

define i32 @plain(i32 %x) "target-cpu"="generic-rv32" "target-features"="+32bit,+m" {
  %r = mul i32 %x, 3
  ret i32 %r
}

define i32 @special(i32 %x) "target-cpu"="generic-rv32" "target-features"="+32bit,+m,+zba" {
  %r = mul i32 %x, 3
  ret i32 %r
}

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"target-abi", !"ilp32"}

; own: slli a1, a0, 1
; own: sh1add a0, a0, a0

; march: slli a1, a0, 2
; march: slli a1, a0, 2

; llc: sh1add a0, a0, a0
; llc: sh1add a0, a0, a0

; cpu: sh1add a0, a0, a0
; cpu: sh1add a0, a0, a0

; xlen: targets.ll: error: the IR is for RV32, but the options ask for RV64
; xlen: hint: make the IR again with clang --target=riscv64
; xlen: exit 1

; abi: targets.ll: error: the IR is for the ABI ilp32, but the options ask for ilp32d
; abi: hint: make the IR again with clang -mabi=ilp32d
; abi: exit 1

; no-cpu: rivet: error: unknown processor 'pentium'
; no-cpu: hint: use one of LLVM's names, such as sifive-u74, or give -march
; no-cpu: exit 1

; feature: rivet: warning: ignoring the unknown feature '+zbz'

; large: targets.ll: error: the large code model needs RV64 and position-dependent code
; large: hint: try -mcmodel=medany
; large: exit 1

; fixed: rivet: error: bad option '-ffixed-x2'
; fixed: hint: give a number from 3 to 31
; fixed: exit 1
