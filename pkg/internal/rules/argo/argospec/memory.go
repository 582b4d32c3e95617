package argospec

import (
	"crypto/sha256"

	"k8s.io/utils/lru"

	"github.com/millrace-dev/millrace/pkg/internal/base/check"
)

// checked remembers findings, since compiling a spec's scripts can take seconds and each report of a pod has it read again.
var checked = lru.New(2048)

// checkOnce adds what run finds in the spec of a document of some kind.
func (w *Workload) checkOnce(kind string, document Document, run func(check.At)) {
	key := sha256.Sum256([]byte(kind + "\n" + document[SpecKey]))
	remembered, _ := checked.Get(key)
	findings, known := remembered.(*check.Findings)
	if !known {
		findings = &check.Findings{}
		run(findings.At("spec"))
		checked.Add(key, findings)
	}
	w.Add(findings)
}
