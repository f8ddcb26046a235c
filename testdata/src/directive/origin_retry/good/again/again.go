// Package again repeats whatever it is given.
package again

func Do(op func() error) (err error) {
	//resilvet:ignore nobackoff the proxy paces these calls
	for range 3 {
		if err = op(); err == nil {
			break
		}
	}
	return err
}
