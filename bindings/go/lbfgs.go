package wick

// Step takes one step, and gives the loss before it. At each of several points, evaluate clears the gradients, computes
// the loss, runs backward and gives the loss, in a child of s. An error also becomes that of s.
func (l *Lbfgs) Step(s *Scope, evaluate func(s *Scope) *Tensor) (first float64, err error) {
	for evaluation, more := 0, true; more && s.Err() == nil; evaluation++ {
		s.Fail(s.Do(func(s *Scope) error {
			loss, err := evaluate(s).Float()
			if evaluation == 0 {
				first = loss
			}
			if err == nil {
				more, err = l.Advance(s, loss, evaluation)
			}
			return err
		}, WithGrad(true)))
	}
	return first, s.Err()
}
