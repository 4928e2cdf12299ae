package train

// schedule gives each step its learning rate, which falls in a straight line
// to zero at the last step. The first steps are damped, while Adam's running
// means still rest on little.
type schedule struct {
	rate       float64
	done, left int
}

func (s *schedule) next() float64 {
	s.done++
	rate := s.rate * min(1, float64(s.done)/rampSteps)
	s.rate -= s.rate / float64(s.left)
	s.left--
	return rate
}

// finishWithin steepens the line, if need be, to end in so many more steps.
func (s *schedule) finishWithin(steps int) { s.left = min(s.left, steps) }

func (s *schedule) finished() bool { return s.left == 0 }
