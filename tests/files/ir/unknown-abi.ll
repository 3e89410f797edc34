; A module's own flag is at fault, so the message names the module.
; RUN flag: rivet compile %s -o %t.o

!llvm.module.flags = !{!0}
!0 = !{i32 1, !"target-abi", !"lq64d"}

; flag: unknown-abi.ll: error: unknown ABI 'lq64d'
; flag: hint: use ilp32, ilp32f, ilp32d, ilp32e, lp64, lp64f, lp64d or lp64e
; flag: exit 1
