<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gmdh-project">
    <comment>GMDH Desktop project</comment>
    <icon name="gmdh-desktop"/>
    <glob pattern="*.gmdh"/>
  </mime-type>
</mime-info>
