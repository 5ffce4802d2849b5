name: gamekit
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python=3.12 # repo2docker reads only this form, and would otherwise start from 3.10
  - anywidget>=0.9.13,<0.12
  - ipycanvas>=0.14.1,<0.15
  - ipywidgets>=8.1.5
  - jupyterlab>=4.5
  - matplotlib-base>=3.8
  - mistune>=3
  - nbclient>=0.10
  - numpy>=1.26
  - openpyxl>=3.1
  - pillow>=11
  - psutil>=5.9
  - pip
  - pip:
      - chardet>=7.8 # conda-forge has an older one
      - py-landlock>=0.1.1 # conda-forge lacks it
      - .
