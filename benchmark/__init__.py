"""Times Zhupi beside PyTorch and ONNX Runtime, through the command line and the real window."""
