; A result that is only passed on needs no conversion, so each of these is one jump.
; RUN rv64: rivet compile -S -march=rv64imac %s -o -
; RUN rv32: rivet compile -S -march=rv32imac -O0 %s -o -

declare i32 @word()
declare zeroext i8 @byte()
declare float @soft()
declare i64 @pair()
declare { i16, i1 } @both()

define i32 @passWord() {
  %r = musttail call i32 @word()
  ret i32 %r
}

define zeroext i8 @passByte() {
  %r = musttail call zeroext i8 @byte()
  ret i8 %r
}

define float @passSoft() {
  %r = musttail call float @soft()
  ret float %r
}

define i64 @passPair() {
  %r = musttail call i64 @pair()
  ret i64 %r
}

define { i16, i1 } @passBoth() {
  %r = musttail call { i16, i1 } @both()
  ret { i16, i1 } %r
}

; rv64: passWord:
; rv64: tail word
; rv64: passByte:
; rv64: tail byte
; rv64: passSoft:
; rv64: tail soft
; rv64: passPair:
; rv64: tail pair
; rv64: passBoth:
; rv64: tail both

; rv32: passWord:
; rv32: tail word
; rv32: passByte:
; rv32: tail byte
; rv32: passSoft:
; rv32: tail soft
; rv32: passPair:
; rv32: tail pair
; rv32: passBoth:
; rv32: tail both
