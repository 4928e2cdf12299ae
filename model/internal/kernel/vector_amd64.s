//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The row loops work on a block of 32 columns at a time, held in Y0 to Y3.
#define BLOCK_BYTES 128

#define LOAD_BLOCK(from) \
	VMOVUPS 0(from), Y0;  \
	VMOVUPS 32(from), Y1; \
	VMOVUPS 64(from), Y2; \
	VMOVUPS 96(from), Y3

#define STORE_BLOCK(to) \
	VMOVUPS Y0, 0(to);  \
	VMOVUPS Y1, 32(to); \
	VMOVUPS Y2, 64(to); \
	VMOVUPS Y3, 96(to)

// func addRowsVector(dst, table []float32, rows []uint32)
TEXT ·addRowsVector(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX      // Columns left.
	MOVQ table_base+24(FP), SI
	MOVQ rows_base+48(FP), R8
	MOVQ rows_len+56(FP), R9
	LEAQ (CX*4), DX             // Bytes in a row.

block:
	LOAD_BLOCK(DI)
	XORQ BX, BX

row:
	MOVL   (R8)(BX*4), AX
	IMULQ  DX, AX
	VADDPS 0(SI)(AX*1), Y0, Y0
	VADDPS 32(SI)(AX*1), Y1, Y1
	VADDPS 64(SI)(AX*1), Y2, Y2
	VADDPS 96(SI)(AX*1), Y3, Y3
	INCQ   BX
	CMPQ   BX, R9
	JLT    row

	STORE_BLOCK(DI)
	ADDQ $BLOCK_BYTES, DI
	ADDQ $BLOCK_BYTES, SI
	SUBQ $const_block, CX
	JGT  block
	VZEROUPPER
	RET

// func addToRowsVector(table []float32, rows []uint32, src []float32)
TEXT ·addToRowsVector(SB), NOSPLIT, $0-72
	MOVQ table_base+0(FP), DI
	MOVQ rows_base+24(FP), R8
	MOVQ rows_len+32(FP), R9
	MOVQ src_base+48(FP), SI
	MOVQ src_len+56(FP), CX     // Columns left.
	LEAQ (CX*4), DX             // Bytes in a row.

block:
	LOAD_BLOCK(SI)
	XORQ BX, BX

row:
	MOVL    (R8)(BX*4), AX
	IMULQ   DX, AX
	ADDQ    DI, AX
	VADDPS  0(AX), Y0, Y4
	VADDPS  32(AX), Y1, Y5
	VADDPS  64(AX), Y2, Y6
	VADDPS  96(AX), Y3, Y7
	VMOVUPS Y4, 0(AX)
	VMOVUPS Y5, 32(AX)
	VMOVUPS Y6, 64(AX)
	VMOVUPS Y7, 96(AX)
	INCQ    BX
	CMPQ    BX, R9
	JLT     row

	ADDQ $BLOCK_BYTES, DI
	ADDQ $BLOCK_BYTES, SI
	SUBQ $const_block, CX
	JGT  block
	VZEROUPPER
	RET

// START_ROWS points AX at the first factor and BX at the first row, and sets
// R11 to the rows left. NEXT_ROW moves all three on.
#define START_ROWS \
	MOVQ R8, AX; \
	MOVQ SI, BX; \
	MOVQ R10, R11

#define NEXT_ROW \
	ADDQ R9, AX; \
	ADDQ DX, BX; \
	DECQ R11

// func addProductVector(dst, factors []float32, stride int, table []float32, rows int)
TEXT ·addProductVector(SB), NOSPLIT, $0-88
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX      // Columns left.
	MOVQ factors_base+24(FP), R8
	MOVQ stride+48(FP), R9
	SHLQ $2, R9                 // Bytes between factors.
	MOVQ table_base+56(FP), SI
	MOVQ rows+80(FP), R10
	LEAQ (CX*4), DX             // Bytes in a row.

block:
	CMPQ CX, $const_block
	JLT  column
	LOAD_BLOCK(DI)
	START_ROWS

blockRow:
	VBROADCASTSS (AX), Y8
	VMULPS       0(BX), Y8, Y4
	VMULPS       32(BX), Y8, Y5
	VMULPS       64(BX), Y8, Y6
	VMULPS       96(BX), Y8, Y7
	VADDPS       Y4, Y0, Y0
	VADDPS       Y5, Y1, Y1
	VADDPS       Y6, Y2, Y2
	VADDPS       Y7, Y3, Y3
	NEXT_ROW
	JNZ          blockRow

	STORE_BLOCK(DI)
	ADDQ $BLOCK_BYTES, DI
	ADDQ $BLOCK_BYTES, SI
	SUBQ $const_block, CX
	JMP  block

	// Columns short of a block, such as the two outputs, go one at a time.
column:
	TESTQ  CX, CX
	JZ     done
	VMOVSS (DI), X0
	START_ROWS

columnRow:
	VMOVSS (AX), X8
	VMULSS (BX), X8, X4
	VADDSS X4, X0, X0
	NEXT_ROW
	JNZ    columnRow

	VMOVSS X0, (DI)
	ADDQ   $4, DI
	ADDQ   $4, SI
	DECQ   CX
	JMP    column

done:
	VZEROUPPER
	RET

DATA half<>(SB)/4, $0.5
GLOBL half<>(SB), RODATA|NOPTR, $4

// Sets Y8 to 1/2, Y9 to 1 and Y10 to 2.
#define ACTIVATION_CONSTANTS \
	VBROADCASTSS half<>(SB), Y8; \
	VADDPS       Y8, Y8, Y9;     \
	VADDPS       Y9, Y9, Y10

// Sets Y1 to Y0/sqrt(Y0*Y0 + 1).
#define SOFT_SIGN \
	VMULPS  Y0, Y0, Y1; \
	VADDPS  Y9, Y1, Y1; \
	VSQRTPS Y1, Y1;     \
	VDIVPS  Y1, Y0, Y1

// func activateVector(dst, values []float32)
TEXT ·activateVector(SB), NOSPLIT, $0-48
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ values_base+24(FP), SI
	ACTIVATION_CONSTANTS
	XORQ AX, AX

next:
	VMOVUPS (SI)(AX*4), Y0
	SOFT_SIGN
	VADDPS  Y9, Y1, Y1
	VMULPS  Y0, Y1, Y1
	VMULPS  Y8, Y1, Y1
	VMOVUPS Y1, (DI)(AX*4)
	ADDQ    $const_lanes, AX
	CMPQ    AX, CX
	JLT     next
	VZEROUPPER
	RET

// func activationGradientVector(dst, gradients, values []float32)
TEXT ·activationGradientVector(SB), NOSPLIT, $0-72
	MOVQ dst_base+0(FP), DI
	MOVQ dst_len+8(FP), CX
	MOVQ gradients_base+24(FP), DX
	MOVQ values_base+48(FP), SI
	ACTIVATION_CONSTANTS
	XORQ AX, AX

next:
	VMOVUPS (SI)(AX*4), Y0
	SOFT_SIGN
	VMULPS  Y1, Y1, Y2
	VSUBPS  Y2, Y10, Y2
	VMULPS  Y2, Y1, Y1
	VADDPS  Y9, Y1, Y1
	VMULPS  (DX)(AX*4), Y1, Y1
	VMULPS  Y8, Y1, Y1
	VMOVUPS Y1, (DI)(AX*4)
	ADDQ    $const_lanes, AX
	CMPQ    AX, CX
	JLT     next
	VZEROUPPER
	RET

// The limits of the argument, its factor, and the last two terms of the series.
DATA logistic<>+0(SB)/4, $-16.0
DATA logistic<>+4(SB)/4, $16.0
DATA logistic<>+8(SB)/4, $-0.015625
DATA logistic<>+12(SB)/4, $0.041666666666666664
DATA logistic<>+16(SB)/4, $0.16666666666666666
GLOBL logistic<>(SB), RODATA|NOPTR, $20

// func logisticVector(dst, values []float32)
TEXT ·logisticVector(SB), NOSPLIT, $0-48
	MOVQ         dst_base+0(FP), DI
	MOVQ         dst_len+8(FP), CX
	MOVQ         values_base+24(FP), SI
	VBROADCASTSS logistic<>+0(SB), Y3
	VBROADCASTSS logistic<>+4(SB), Y4
	VBROADCASTSS logistic<>+8(SB), Y5
	VBROADCASTSS logistic<>+12(SB), Y6
	VBROADCASTSS logistic<>+16(SB), Y7
	ACTIVATION_CONSTANTS
	XORQ         AX, AX

next:
	VMAXPS (SI)(AX*4), Y3, Y0
	VMINPS Y0, Y4, Y0
	VMULPS Y5, Y0, Y0

	// exp(t), by Horner's rule.
	VMULPS Y6, Y0, Y1
	VADDPS Y7, Y1, Y1
	VMULPS Y0, Y1, Y1
	VADDPS Y8, Y1, Y1
	VMULPS Y0, Y1, Y1
	VADDPS Y9, Y1, Y1
	VMULPS Y0, Y1, Y1
	VADDPS Y9, Y1, Y1

	// Its 64th power.
	VMULPS Y1, Y1, Y1
	VMULPS Y1, Y1, Y1
	VMULPS Y1, Y1, Y1
	VMULPS Y1, Y1, Y1
	VMULPS Y1, Y1, Y1
	VMULPS Y1, Y1, Y1

	VADDPS  Y9, Y1, Y1
	VDIVPS  Y1, Y9, Y1
	VMOVUPS Y1, (DI)(AX*4)
	ADDQ    $const_lanes, AX
	CMPQ    AX, CX
	JLT     next
	VZEROUPPER
	RET

// func dotVector(a, b []float32) float32
TEXT ·dotVector(SB), NOSPLIT, $0-52
	MOVQ   a_base+0(FP), DI
	MOVQ   a_len+8(FP), CX
	MOVQ   b_base+24(FP), SI
	VXORPS Y0, Y0, Y0
	XORQ   AX, AX

next:
	VMOVUPS (DI)(AX*4), Y1
	VMULPS  (SI)(AX*4), Y1, Y1
	VADDPS  Y1, Y0, Y0
	ADDQ    $const_lanes, AX
	CMPQ    AX, CX
	JLT     next

	// Add the upper half of the partial sums to the lower, three times.
	VEXTRACTF128 $1, Y0, X1
	VADDPS       X1, X0, X0
	VMOVHLPS     X0, X0, X1
	VADDPS       X1, X0, X0
	VMOVSHDUP    X0, X1
	VADDSS       X1, X0, X0
	VMOVSS       X0, ret+48(FP)
	VZEROUPPER
	RET

// func adamVector(weights, means, squares, gradients []float32, step *AdamStep)
TEXT ·adamVector(SB), NOSPLIT, $0-104
	MOVQ         weights_base+0(FP), DI
	MOVQ         weights_len+8(FP), CX
	MOVQ         means_base+24(FP), R8
	MOVQ         squares_base+48(FP), R9
	MOVQ         gradients_base+72(FP), SI
	MOVQ         step+96(FP), DX
	VBROADCASTSS AdamStep_MeanGain(DX), Y8
	VBROADCASTSS AdamStep_SquareGain(DX), Y9
	VBROADCASTSS AdamStep_Rate(DX), Y10
	VBROADCASTSS AdamStep_Epsilon(DX), Y11
	VBROADCASTSS AdamStep_Keep(DX), Y12
	VBROADCASTSS AdamStep_Nudge(DX), Y13
	XORQ         AX, AX

next:
	VADDPS (SI)(AX*4), Y13, Y0

	// mean += MeanGain * (gradient - mean)
	VMOVUPS (R8)(AX*4), Y1
	VSUBPS  Y1, Y0, Y3
	VMULPS  Y8, Y3, Y3
	VADDPS  Y3, Y1, Y1
	VMOVUPS Y1, (R8)(AX*4)

	// square += SquareGain * (gradient*gradient - square)
	VMOVUPS (R9)(AX*4), Y2
	VMULPS  Y0, Y0, Y3
	VSUBPS  Y2, Y3, Y3
	VMULPS  Y9, Y3, Y3
	VADDPS  Y3, Y2, Y2
	VMOVUPS Y2, (R9)(AX*4)

	// weight = Keep*weight - Rate*mean / (sqrt(square) + Epsilon)
	VSQRTPS Y2, Y2
	VADDPS  Y11, Y2, Y2
	VMULPS  Y10, Y1, Y1
	VDIVPS  Y2, Y1, Y1
	VMULPS  (DI)(AX*4), Y12, Y3
	VSUBPS  Y1, Y3, Y3
	VMOVUPS Y3, (DI)(AX*4)

	ADDQ $const_lanes, AX
	CMPQ AX, CX
	JLT  next
	VZEROUPPER
	RET
