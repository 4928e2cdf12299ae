package train

// The network.
const (
	// The hidden layers' widths, at most network.MaxWidth. The vector code is
	// fastest on multiples of 32.
	firstWidth  = 64
	secondWidth = 32
	// sharedSpread bounds the starting weights of the shared rows.
	sharedSpread = 0.05
	// startingBias keeps every hidden unit awake at first.
	startingBias = 0.05
	// unfoldSweeps is how often a warm start refits the shared rows.
	unfoldSweeps = 16
)

// The loss.
const (
	// marginWeight is the margin's part in the loss, where strength has 1. A
	// margin is the less noisy of the two, so it teaches more for each fight.
	marginWeight = 4
	// marginSlope is how far the logit of the margin moves with that of the win.
	marginSlope = 0.2
	// A label of n fights weighs n / (1 + n/saturationFights). Noise falls as
	// 1/n, but past this many fights the network's own error is the greater.
	saturationFights = 64
)

// Batches. Their shape follows from the size of the set, and never from the number of workers.
const (
	// A batch has the rows that give an epoch wantedSteps steps, as far as these limits
	// allow. Each shard can keep a core busy.
	wantedSteps                = 256
	minShards, maxShards       = 2, 16
	minShardRows, maxShardRows = 16, 256
)

// The optimiser.
const (
	peakRate = 0.008
	// warmPeakRate is the peak for a warm start, which has less to learn.
	warmPeakRate = 0.003
	// Weight decay is the fall in the logarithm of a weight over one epoch at
	// peakRate, or over wantedSteps if an epoch is shorter. Counting by epochs
	// makes decay matter less as the examples grow. Biases do not decay.
	ownDecay    = 6.0
	sharedDecay = 0.5
	denseDecay  = 0.15

	meanGain   = 0.1  // 1 - beta1.
	squareGain = 0.01 // 1 - beta2.
	epsilon    = 1e-8
	nudge      = 1e-15 // See kernel.AdamStep.
)

// The schedule and early stopping.
const (
	defaultEpochs     = 16
	defaultWarmEpochs = 3
	// rampSteps is how long the rate takes to climb to its peak.
	rampSteps = 100
	// After patience epochs with no better validation loss, training goes back
	// to the best weights and ends with coolingEpochs from warmPeakRate down.
	patience      = 4
	coolingEpochs = 2
	// One set of inputs in heldOutEvery is held out for validation, provided
	// that gives at least minHeldOut examples.
	heldOutEvery = 32
	minHeldOut   = 32
)
