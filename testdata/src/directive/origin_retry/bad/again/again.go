// Package again repeats whatever it is given.
package again

func Do(op func() error) (err error) {
	for range 3 {
		if err = op(); err == nil {
			break
		}
	}
	return err
}
