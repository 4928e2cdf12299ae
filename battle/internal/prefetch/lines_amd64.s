//go:build !purego

#include "textflag.h"

#define LINE_BYTES 64

// func lines(start unsafe.Pointer, bytes uintptr)
TEXT ·lines(SB), NOSPLIT, $0-16
	MOVQ start+0(FP), AX
	MOVQ bytes+8(FP), CX
	ADDQ AX, CX
	ANDQ $-LINE_BYTES, AX

line:
	PREFETCHT0 (AX)
	ADDQ $LINE_BYTES, AX
	CMPQ AX, CX
	JB   line
	RET
