package train

// schedule gives each step its learning rate, which falls in a straight line
// from the peak to zero. The first steps are damped, while Adam's running
// means still rest on little.
type schedule struct {
	peak        float64
	steps, done int
}

func (s *schedule) next() float64 {
	left := float64(s.steps-s.done) / float64(s.steps)
	s.done++
	return s.peak * left * min(1, float64(s.done)/rampSteps)
}
