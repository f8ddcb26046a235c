// Package crews is silent: the helper's loop goes on to the job's parts, which is a walk and no retry.
package crews

import "net/http"

type Job struct {
	Crew  *http.Response
	Parts []*Job
}

func Staff(hc *http.Client, base string, job *Job) {
	resp, err := hc.Get(base + "/crews/free")
	if err != nil {
		fallBack(hc, base, job)
		return
	}
	job.Crew = resp
}

func fallBack(hc *http.Client, base string, job *Job) {
	for _, part := range job.Parts {
		Staff(hc, base, part)
	}
}
