//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Registers that hold the same value in all four lanes.
#define OFFSET         Y15
#define FIRST          Y14 // The multipliers of SplitMix64, as in package rng,
#define FIRST_SWAPPED  Y13 // each also with its halves swapped.
#define SECOND         Y12
#define SECOND_SWAPPED Y11
#define HIGH_HALF      Y10

#define BROADCAST(value, x, y) \
	MOVQ         value, AX; \
	VMOVQ        AX, x;     \
	VPBROADCASTQ x, y

// z ^= z >> bits
#define XORSHIFT(bits, z, t) \
	VPSRLQ bits, z, t; \
	VPXOR  t, z, z

// z *= factor, which AVX2 can do only by halves: the product of the low halves,
// plus both cross products in the high half.
#define MULTIPLY(factor, swapped, z, t, u) \
	VPMULLD  swapped, z, t;   \
	VPMULUDQ factor, z, z;    \
	VPSLLQ   $32, t, u;       \
	VPAND    HIGH_HALF, t, t; \
	VPADDQ   u, z, z;         \
	VPADDQ   t, z, z

// SETTLE is the body of rollPortable for four lanes with their random numbers
// in z. It leaves a bit for each lane in hit.
#define SETTLE(at, z, t, u, hit) \
	VPSRLQ    $1, z, z;              \
	VMOVDQU   at(R12)(BX*8), t;      \
	VMOVDQU   at(R11)(BX*8), u;      \
	VPCMPGTQ  z, t, z;               \
	VMOVDQU   at(R10)(BX*8), Y8;     \
	VPCMPGTQ  u, Y8, Y8;             \
	VPANDN    Y8, z, z;              \
	VPAND     z, t, t;               \
	VPADDQ    at(R9)(BX*8), t, t;    \
	VMOVDQU   t, at(R12)(BX*8);      \
	VPSUBQ    z, u, u;               \
	VPAND     z, u, u;               \
	VMOVDQU   u, at(R11)(BX*8);      \
	VMOVMSKPD z, hit;                \
	XORL      $15, hit

// Multiplying spreads four bits over four bytes, which are then bools.
#define STORE_HITS(at, hit) \
	IMULL $0x00204081, hit; \
	ANDL  $0x01010101, hit; \
	MOVL  hit, at(DI)(BX*1)

// func rollAVX2(l *lanes, offset uint64, hits []bool)
TEXT ·rollAVX2(SB), NOSPLIT, $0-40
	MOVQ l+0(FP), SI
	MOVQ lanes_streams(SI), R8
	MOVQ lanes_steps(SI), R9
	MOVQ lanes_sureAfter(SI), R10
	MOVQ lanes_misses(SI), R11
	MOVQ lanes_thresholds(SI), R12
	MOVQ hits_base+16(FP), DI
	MOVQ hits_len+24(FP), CX
	XORQ BX, BX

	VPBROADCASTQ offset+8(FP), OFFSET
	BROADCAST($0xbf58476d1ce4e5b9, X0, FIRST)
	BROADCAST($0x94d049bb133111eb, X0, SECOND)
	BROADCAST($0xffffffff00000000, X0, HIGH_HALF)
	VPSHUFD      $0xb1, FIRST, FIRST_SWAPPED
	VPSHUFD      $0xb1, SECOND, SECOND_SWAPPED

	// Two registers go through each stage together, to hide its latency.
block:
	VPADDQ 0(R8)(BX*8), OFFSET, Y0
	VPADDQ 32(R8)(BX*8), OFFSET, Y3
	XORSHIFT($30, Y0, Y1)
	XORSHIFT($30, Y3, Y4)
	MULTIPLY(FIRST, FIRST_SWAPPED, Y0, Y1, Y2)
	MULTIPLY(FIRST, FIRST_SWAPPED, Y3, Y4, Y5)
	XORSHIFT($27, Y0, Y1)
	XORSHIFT($27, Y3, Y4)
	MULTIPLY(SECOND, SECOND_SWAPPED, Y0, Y1, Y2)
	MULTIPLY(SECOND, SECOND_SWAPPED, Y3, Y4, Y5)
	XORSHIFT($31, Y0, Y1)
	XORSHIFT($31, Y3, Y4)
	SETTLE(0, Y0, Y1, Y2, AX)
	SETTLE(32, Y3, Y4, Y5, DX)
	STORE_HITS(0, AX)
	STORE_HITS(4, DX)
	ADDQ   $const_block, BX
	CMPQ   BX, CX
	JLT    block

	VZEROUPPER
	RET
