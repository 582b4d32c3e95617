package common

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	corev1 "k8s.io/api/core/v1"
	utilruntime "k8s.io/apimachinery/pkg/util/runtime"
	"k8s.io/client-go/tools/cache"
	"k8s.io/klog/v2"
	"k8s.io/klog/v2/textlogger"
)

func TestWorkThatWasCancelledLogsNoError(t *testing.T) {
	var logged strings.Builder
	ctx, stop := context.WithCancel(klog.NewContext(t.Context(), textlogger.NewLogger(textlogger.NewConfig(textlogger.Output(&logged)))))
	defer stop()
	reflector := cache.NewReflector(&cache.ListWatch{}, &corev1.Pod{}, cache.NewStore(cache.MetaNamespaceKeyFunc), 0)

	cache.DefaultWatchErrorHandler(ctx, reflector, errors.New("forbidden"))
	assert.Regexp(t, `^E.* reflector.go:\d+\] "Failed to watch" err="forbidden"`, logged.String())

	logged.Reset()
	utilruntime.HandleErrorWithContext(ctx, fmt.Errorf("sync: %w", context.Canceled), "Unhandled Error")
	stop()
	cache.DefaultWatchErrorHandler(ctx, reflector, errors.New("terminated signal received"))
	assert.Empty(t, logged.String())
}
