import os

os.environ["OMP_NUM_THREADS"] = "1"  # each core has its own pytest worker; read as the libraries load

import torch

if not torch.cuda.is_available():
    os.environ["TRITON_INTERPRET"] = "1"  # read when the kernels are defined
