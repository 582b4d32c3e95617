package object

import (
	"context"
	"fmt"

	"golang.org/x/time/rate"
	"k8s.io/klog/v2"
)

// warnings logs what the API server warns of. It does so for every firing, and may quote the object.
type warnings struct {
	log     klog.Logger
	logging rate.Sometimes
}

func (w *warnings) HandleWarningHeaderWithContext(_ context.Context, _ int, _, text string) {
	w.logging.Do(func() { w.log.Info("The API server warns", "warning", fmt.Sprintf("%.600s", redact(text))) })
}
