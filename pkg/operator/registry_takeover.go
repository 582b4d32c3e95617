package operator

var takeoverControllers = []registration{}
