; What selection cannot do is refused by name, at its place.
; RUN range: rivet compile -S %S/inputs/range.ll -o -
; RUN operand: rivet compile -S %S/inputs/operand.ll -o -
; RUN modifier: rivet compile -S %S/inputs/modifier.ll -o -
; RUN text: rivet compile -filetype=null %S/inputs/text.ll
; RUN convention: rivet compile -S %S/inputs/convention.ll -o -
; RUN register: rivet compile -S %S/inputs/register.ll -o -
; RUN interrupt: rivet compile -S %S/inputs/interrupt.ll -o -
; RUN intrinsic: rivet compile -S %S/inputs/intrinsic.ll -o -

; range: inputs/range.ll:2:3: error: the operand does not meet the constraint 'I'
; range: 2 | call void asm "addi a0, a0, $0", "I"(i64 2048)
; range: | ^~~~
; range: hint: rivet knows r, cr, R, cR, f, cf, vr, vd, vm, I, J, K, i, n, s, S, X, m, A and {register}
; range: exit 1

; operand: inputs/operand.ll:2:3: error: inline assembly has no operand 1
; operand: 2 | call void asm "mv a0, $1", "r"(i64 1)
; operand: | ^~~~
; operand: exit 1

; modifier: inputs/modifier.ll:2:3: error: the modifier 'q' does not suit its operand
; modifier: 2 | call void asm "mv a0, ${0:q}", "r"(i64 1)
; modifier: | ^~~~
; modifier: exit 1

; text: <inline assembly>:1:2: error: unknown instruction 'frobnicate'
; text: 1 | frobnicate a0
; text: | ^~~~~~~~~~
; text: inputs/text.ll:2:3: note: in this inline assembly
; text: 2 | call void asm "frobnicate a0", ""()
; text: | ^~~~
; text: exit 1

; convention: inputs/convention.ll:2:3: error: the calling convention 'ghccc' is not supported for rv64imafdc_zifencei
; convention: 2 | ret void
; convention: | ^~~
; convention: exit 1

; register: inputs/register.ll:2:8: error: 's2' is not reserved, so it may hold anything
; register: 2 | %v = call i64 @llvm.read_register.i64(metadata !{!"s2"})
; register: | ^~~~
; register: hint: reserve it with -ffixed-x18
; register: exit 1

; interrupt: inputs/interrupt.ll:1:13: error: an interrupt handler has no parameters and no result
; interrupt: 1 | define void @f(i32 %x) "interrupt"="machine" {
; interrupt: | ^~
; interrupt: exit 1

; intrinsic: inputs/intrinsic.ll:3:8: error: 'llvm.riscv.aes64im' needs the Zknd extension
; intrinsic: 3 | %v = call i64 @llvm.riscv.aes64im(i64 %x)
; intrinsic: | ^~~~
; intrinsic: hint: add _zknd to -march
; intrinsic: exit 1
